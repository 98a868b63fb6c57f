import XAlertKit
import XAlertSupport

/// The history as a list to search, grouped by program, and behind each row the whole notification with its actions.
@MainActor
package final class Center {
  /// What the user asks of the server.
  package enum Request: Equatable {
    case invoke(UInt32, key: String)
    case close(UInt32)
    case pop(UInt32)
    case clearHistory
  }

  private static let listID: String = "notifications"
  private static let width: Double = 680
  private static let recordWidth: Double = 552

  /// The newest first. The list follows a change, and keeps its filter and its cursor.
  package var records: [Record] { didSet { list?.update(listAlert) } }
  private let presenter: AlertPresenter
  private let options: AlertOptions
  private let ask: @MainActor (Request) -> Void
  private let end: @MainActor (AlertError?) -> Void
  private var list: AlertHandle?
  /// The row that the user comes back to.
  private var visited: UInt32?
  /// The icons of desktop entries, by the names that senders gave.
  private var programIcons: [String: String] = [:]

  /// After an action or a pop, whoever was asked ends the center. Otherwise it goes on until `end`.
  package init(
    _ records: [Record], on presenter: AlertPresenter, options: AlertOptions,
    ask: @escaping @MainActor (Request) -> Void, end: @escaping @MainActor (AlertError?) -> Void
  ) {
    (self.records, self.presenter, self.options) = (records, presenter, options)
    (self.ask, self.end) = (ask, end)
  }

  package func showList() {
    var options = options
    if !records.isEmpty { options.settings.width = options.settings.width ?? Center.width }
    list = presenter.enqueue(listAlert, options: options) { [self] outcome in
      list = nil
      if case .failed(let error) = outcome { return end(error) }
      guard let answer = outcome.response, answer.isAccepted else { return end(nil) }
      if answer.role == .destructive {
        records.removeAll { !$0.isOpen }
        ask(.clearHistory)
        return showList()
      }
      // The id is the last cell, since the row's place may have changed since it was drawn.
      visited = answer.fields[Center.listID]?.selection?.cells.first?.last.flatMap { UInt32($0) }
      if let record = records.first(where: { $0.id == visited }) {
        show(record)
      } else {
        showList()
      }
    }
  }

  private var listAlert: Alert {
    var alert = Alert(ServerPhrase.notifications.text(), buttons: [.cancel(Phrase.close.text())])
    guard !records.isEmpty else {
      alert.message = StyledText(ServerPhrase.noNotifications.text())
      return alert
    }
    let ordered = grouped
    var rows = AlertList(
      ordered.flatMap(cells), columns: Array(repeating: "", count: 6),
      selected: ordered.firstIndex { $0.id == visited }.map { [$0] } ?? [], hasFilter: true)
    (rows.isGrouped, rows.iconColumn, rows.hiddenColumns) = (true, 4, [5])
    rows.urgentRows = Set(ordered.indices.filter { ordered[$0].urgency == .critical })
    alert.prefersWide = true
    alert.fields = [.list(Center.listID, rows, isRequired: true)]
    var clear = AlertButton(ServerPhrase.clearHistory.text(), role: .destructive)
    clear.isEnabled = records.contains { !$0.isOpen }
    alert.buttons = [clear] + alert.buttons + [AlertButton(Phrase.details.text(), isDefault: true)]
    return alert
  }

  /// The program that spoke last comes first, with all of its records.
  private var grouped: [Record] {
    var groups = Dictionary(grouping: records, by: \.sender)
    return records.flatMap { groups.removeValue(forKey: $0.sender) ?? [] }
  }

  private func cells(of record: Record) -> [String] {
    let title = record.title + (record.count > 1 ? " ×\(record.count)" : "")
    let time = record.isOpen ? ServerPhrase.active.text() : record.shortTime
    let note = (record.urgency == .critical ? ToastPhrase.urgent.text() + " · " : "") + time
    let sender = record.sender.isEmpty ? ServerPhrase.notification.text() : record.sender
    return [title, record.gist, sender, note].map(Output.oneLine)
      + [iconName(of: record), String(record.id)]
  }

  /// Its own icon, or else its program's. A sender's file has often gone by now.
  private func iconName(of record: Record) -> String {
    var hasOwn = !record.icon.isEmpty
    if case .image(.file(let path)) = AlertIcon(record.icon) {
      hasOwn = Files.isRegularFile(SystemText(reference: path))
    }
    if hasOwn { return record.icon }
    let id = record.desktopEntry.isEmpty ? record.app : record.desktopEntry
    let name =
      programIcons[id] ?? DesktopEntry(id: id, environment: Notification.environment)?.icon ?? ""
    programIcons[id] = name
    return name.isEmpty && record.urgency == .critical ? "warning" : name
  }

  private func show(_ record: Record) {
    let own: (label: ServerPhrase, request: Request) =
      record.isOpen ? (.dismiss, .close(record.id)) : (.showAgain, .pop(record.id))
    let choices =
      record.actions.map { ($0.buttonLabel, Request.invoke(record.id, key: $0.key)) }
      + [(own.label.text(), own.request)]
    var alert = Alert(
      record.title.isEmpty ? record.sender : record.title,
      buttons: choices.map { AlertButton($0.0) } + [.cancel(Phrase.back.text())])
    (alert.message, alert.prefersWide) = (Center.message(of: record), true)
    if case let name = iconName(of: record), !name.isEmpty { alert.icon = AlertIcon(name) }
    var options = options
    options.settings.width = options.settings.width ?? Center.recordWidth
    presenter.present(alert, options: options) { [self] outcome in
      switch outcome {
      case .failed(let error): end(error)
      case .answered(let answer) where answer.isAccepted:
        ask(choices[answer.index].1)
        if case .close = choices[answer.index].1 { showList() }
      case .answered, .dismissed(.cancelled): showList()
      case .dismissed: end(nil)
      }
    }
  }

  /// The body, and below it in small type who sent it and when.
  private static func message(of record: Record) -> StyledText {
    let body = record.text.isEmpty ? StyledText(record.gist) : record.message.linkingAddresses
    let lead = body.string.isEmpty ? "" : body.string + "\n\n"
    let whole =
      lead + [record.sender, record.shortTime].filter { !$0.isEmpty }.joined(separator: " · ")
    let caption = StyledText.Span(.scale(0.86), range: lead.utf8.count..<whole.utf8.count)
    return StyledText(whole, spans: body.spans + [caption])
  }
}
