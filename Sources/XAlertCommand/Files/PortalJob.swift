import Glibc
import XAlertBus
import XAlertFiles
import XAlertKit
import XAlertSupport

/// Asks the desktop's file chooser portal, and shows our own picker if none takes the request.
final class PortalJob: Job {
  private static let chooser: BusEndpoint = BusEndpoint(
    name: "org.freedesktop.portal.Desktop", path: "/org/freedesktop/portal/desktop",
    interface: "org.freedesktop.portal.FileChooser")
  /// How long the bus may take to greet us. The portal, which may have to start, gets longer.
  private static let busPatience: Duration = .seconds(2)
  private static let portalPatience: Duration = .seconds(15)
  private static let startTime: Duration = .seconds(3)

  private let request: FileRequest
  private let files: LocalFiles
  private let fallback: AlertJob<Prompt<[SystemText]>>
  private var bus: BusConnection?
  /// The portal's object for this request.
  private var handle: BusEndpoint?
  /// Whether the portal has taken the request, and so shows its dialog.
  private var hasOpened: Bool = false
  private var timers: [AlertTimer] = []
  /// `nil` once the request has ended, or has gone to our own picker.
  private var caller: (presenter: AlertPresenter, finish: Finish)?

  init(_ request: FileRequest, environment: Environment, fallback: AlertJob<Prompt<[SystemText]>>) {
    (self.request, files, self.fallback) = (request, LocalFiles(environment: environment), fallback)
  }

  func start(_ presenter: AlertPresenter, finish: @escaping Finish) {
    caller = (presenter, finish)
    let clock = presenter.clock
    timers.append(
      clock.schedule(after: PortalJob.busPatience) { [self] in if handle == nil { fallBack() } })
    if let timeout = fallback.options.timeout {
      timers.append(
        clock.schedule(after: timeout) { [self] in end(.dismissed(.timeout), closes: true) })
    }
    if let time = fallback.options.deadline?.wallTime(from: clock.wallTime) {
      timers.append(
        clock.schedule(atWallTime: time) { [self] in end(.dismissed(.timeout), closes: true) })
    }
    if let limit = fallback.options.maxWait {
      // Even with no wait at all, the portal gets the time to start.
      let timer = clock.schedule(after: max(limit, PortalJob.startTime)) { [self] in
        if !hasOpened { end(.dismissed(.waitedTooLong), closes: true) }
      }
      timers.append(timer)
    }
    BusConnection.open { [self] opened in
      guard let opened else { return fallBack() }
      bus = opened
      let given = files.expanding(request.start ?? "")
      let path = files.resolve(given, from: files.workingFolder)
      files.inspect([path], FileWork()) { [self] facts in
        let isFolder = facts == [.folder] || given.headAndLeaf.leaf.isEmpty
        ask(
          opened, folder: isFolder ? path : FilePath.parent(of: path),
          name: request.name ?? (isFolder ? nil : FilePath.name(of: path)))
      }
    }
  }

  /// The portal's dialog must not outlive the program.
  func interrupt() {
    guard caller != nil, let bus, let handle else { return }
    bus.call("Close", at: handle) { _ in }
    bus.flush()
  }

  private func ask(_ bus: BusConnection, folder: SystemText, name: String?) {
    guard caller != nil else { return }
    // The answer may come before the reply that names its object, so the name is worked out here.
    let token = "xalert\(UInt64.random(in: 0 ... .max))"
    let sender = String(bus.uniqueName.dropFirst().map { $0 == "." ? "_" : $0 })
    listen(on: bus, at: "\(PortalJob.chooser.path)/request/\(sender)/\(token)")
    bus.call(
      request.mode == .save ? "SaveFile" : "OpenFile",
      request.portalArguments(
        token: token, folder: folder, name: name, parent: fallback.options.parentWindow),
      at: PortalJob.chooser,
      timeout: PortalJob.portalPatience, starts: true
    ) { [self] reply in
      guard let path = reply?.first?.text else { return fallBack() }
      hasOpened = true
      // Old portals choose a name of their own.
      if path != handle?.path { listen(on: bus, at: path) }
      watchForLoss(on: bus)
    }
  }

  private func listen(on bus: BusConnection, at path: String) {
    let source = BusEndpoint(
      name: PortalJob.chooser.name, path: path, interface: "org.freedesktop.portal.Request")
    handle = source
    bus.listen(for: "Response", from: source) { [self] in take($0.wholeArguments) }
  }

  private func watchForLoss(on bus: BusConnection) {
    let lose: @MainActor () -> Void = { [self] in
      end(.failed(AlertError(.displayLost, CommandError.portalLost.description)))
    }
    let name = PortalJob.chooser.name
    bus.onLoss = lose
    bus.listen(for: "NameOwnerChanged", from: .driver) {
      if $0.arguments.first?.text == name, $0.arguments.last?.text == "" { lose() }
    }
    bus.call("NameHasOwner", [.text(name)], at: .driver) { if $0?.first?.number != 1 { lose() } }
  }

  /// Takes a status, where 1 is Cancel and 2 is any other ending, and a dictionary.
  private func take(_ response: [BusValue]) {
    let addresses = response.last?["uris"]?.list?.compactMap(\.text) ?? []
    guard response.first?.integer == 0, !addresses.isEmpty else {
      return end(.dismissed(.cancelled))
    }
    if let foreign = addresses.first(where: { SystemText(address: $0) == nil }) {
      return end(.failed(.command(.notLocal(foreign))))
    }
    let paths = addresses.compactMap { SystemText(address: $0) }
    let chosen = request.takesSeveral ? paths : [paths[0]]
    // The dialog has closed, so there is nobody left to ask for another.
    if let reason = chosen.lazy.compactMap(request.objection).first {
      return end(.failed(.invalid(reason)))
    }
    end(.answered(chosen))
  }

  private func end(_ outcome: AlertOutcome<[SystemText]>, closes: Bool = false) {
    if closes { interrupt() }
    leave()?.finish(fallback.report(outcome, hasOpened || outcome.response != nil))
  }

  private func fallBack() {
    guard let (presenter, finish) = leave() else { return }
    if fallback.options.settings.picker == .portal { Output.warn(CommandError.noPortal) }
    fallback.start(presenter, finish: finish)
  }

  private func leave() -> (presenter: AlertPresenter, finish: Finish)? {
    for timer in timers { timer.cancel() }
    return caller.take()
  }
}

extension FileRequest {
  /// The arguments of the portal's `OpenFile` or `SaveFile`. `folder` and `name` are where it starts.
  fileprivate func portalArguments(
    token: String, folder: SystemText, name: String?, parent: UInt32?
  )
    -> [BusArgument]
  {
    var options: [String: BusArgument] = [
      "handle_token": .text(token), "current_folder": .bytes(folder.bytes + [0]),
    ]
    // An underscore would mark a mnemonic.
    options["accept_label"] = acceptLabel.map {
      .text($0.map { $0 == "_" ? "__" : String($0) }.joined())
    }
    if mode == .save {
      options["current_name"] = name.map { .text($0) }
    } else {
      (options["multiple"], options["directory"]) = (.bool(takesSeveral), .bool(mode == .folder))
    }
    if mode != .folder, let first = filters.first {
      options["filters"] = .array(filters.map(\.portalValue), of: "(sa(us))")
      options["current_filter"] = first.portalValue
    }
    let window = parent.map { "x11:" + String($0, radix: 16) } ?? ""
    return [.text(window), .text(alert.title), .options(options)]
  }
}

extension FileFilter {
  fileprivate var portalValue: BusArgument {
    let rules = patterns.map { pattern -> BusArgument in
      let isType = FileFilter.isMediaType(pattern)
      return .structure([
        .uint32(isType ? 1 : 0), .text(isType ? pattern : FileFilter.inAnyCase(pattern)),
      ])
    }
    return .structure([.text(name), .array(rules, of: "(us)")])
  }

  /// The portal's patterns mind case, and ours do not.
  private static func inAnyCase(_ pattern: String) -> String {
    guard !pattern.contains("[") else { return pattern }
    return pattern.map {
      $0.isASCII && $0.isLetter ? "[\($0.lowercased())\($0.uppercased())]" : String($0)
    }.joined()
  }
}
