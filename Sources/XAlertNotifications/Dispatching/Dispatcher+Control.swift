import XAlertKit

/// What key bindings and bars ask of the dispatcher. With no id, a command is about the first
/// notification on the screen. Each returns whether there was anything to do it to.
extension Dispatcher {
  /// How many ids have not been closed.
  package var openCount: Int { entries.count }
  package var shownCount: Int { onScreen.count }
  /// How many toasts and dialogs are held back or have no room.
  package var waitingCount: Int { backlog.count + presented.count(where: \.isWaiting) }

  /// A dialog first, and then the toasts from their corner outwards.
  var onScreen: [Entry] {
    func rank(_ entry: Entry) -> Int {
      entry.showsDialog ? 0 : entry.isCritical ? 1 : 2
    }
    let hosts = presented.filter { $0.host == nil && $0.isOnScreen }
    return (0...2).flatMap { wanted in hosts.filter { rank($0) == wanted } }
      .flatMap { [$0] + $0.guests }
  }

  /// Closes a toast as the user would, with all that have merged into it.
  @discardableResult
  package func dismiss(_ id: UInt32? = nil) -> Bool {
    guard let entry = entry(id) else { return false }
    close(entry, reason: .dismissed)
    return true
  }

  /// Invokes the action with this key or label. With none named, it is the default or the only one,
  /// and among several the user chooses. If it has no actions, the same goes for its links.
  @discardableResult
  package func act(on id: UInt32? = nil, action name: String? = nil) -> Bool {
    guard let entry = entry(id) else { return false }
    let (actions, links) = (entry.notification.enabledActions, entry.notification.links)
    if name == nil, actions.isEmpty {
      guard links.count == 1 else { return offerActions(of: [entry]) }
      onLink(links[0])
      return true
    }
    if name == nil, actions.count > 1, !actions[0].isDefault { return offerActions(of: [entry]) }
    let action =
      actions.first { $0.key == name ?? $0.key } ?? actions.first { $0.label == name }
    guard let action else { return false }
    invoke(action.key, of: entry)
    return true
  }

  /// Lets the user choose among the actions and links of all that are on the screen.
  @discardableResult
  package func offerActions() -> Bool { offerActions(of: onScreen) }

  /// Shows again the notification with this id, or the last that was closed.
  @discardableResult
  package func pop(_ id: UInt32? = nil) -> Bool {
    guard let record = history.closed.first(where: { $0.id == id ?? $0.id }),
      entries[record.id] == nil
    else { return false }
    bringBack(record)
    return true
  }

  private func entry(_ id: UInt32?) -> Entry? {
    guard let id else { return onScreen.first }
    return entries[id].flatMap { $0.isLeaving && !$0.returns ? nil : $0 }
  }

  private func offerActions(of entries: [Entry]) -> Bool {
    let choices = entries.flatMap { entry in
      let links = entry.notification.links.map { Notification.Action(key: $0, label: $0) }
      let offers = entry.notification.enabledActions.map { ($0, false) } + links.map { ($0, true) }
      return offers.map { (entry: entry, title: entry.notification.title, action: $0, isLink: $1) }
    }
    guard !choices.isEmpty else { return false }
    var list = AlertList(
      choices.flatMap { [$0.action.buttonLabel, $0.title, $0.entry.notification.sender.name] },
      columns: ["", "", ""], hasFilter: true)
    (list.minorColumns, list.cutsEnds) = ([1, 2], true)
    var alert = Alert(ServerPhrase.chooseAction.text(), buttons: [.cancel(), .ok()])
    alert.fields = [.list("actions", list, isRequired: true)]
    menu?.dismiss()
    menu = presenter.present(alert, options: AlertOptions(id: "notifyd-actions")) { [weak self] in
      guard let self, let answer = $0.response, answer.isAccepted,
        let row = answer.fields["actions"]?.selection?.rows.first
      else { return }
      let (entry, title, action, isLink) = choices[row]
      if isLink { return onLink(action.key) }
      // It may have been closed or replaced while the user chose.
      guard isOpen(entry), entry.notification.title == title,
        entry.notification.enabledActions.contains(action)
      else { return }
      invoke(action.key, of: entry)
    }
    return true
  }
}
