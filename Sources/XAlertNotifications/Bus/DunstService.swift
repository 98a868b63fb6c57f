import CXAlertGio
import Glibc
import XAlertBus
import XAlertKit
import XAlertSupport

/// The interface that `dunstctl` and bars' dunst modules call.
@MainActor
struct DunstService {
  private static let name: String = "org.dunstproject.cmd0"

  let bus: BusConnection
  let server: Server

  var interface: BusInterface {
    let dispatcher = server.dispatcher
    return BusInterface(
      Self.name,
      [
        bus.command("Ping") { _ in },
        bus.command("NotificationCloseLast") { _ in dispatcher.dismiss() },
        bus.command("NotificationCloseAll") { _ in dispatcher.closeAll(reason: .dismissed) },
        bus.command("NotificationAction", takes: "number:u", act),
        bus.command("ContextMenuCall") { _ in dispatcher.offerActions() },
        bus.command("NotificationShow") { _ in dispatcher.pop() },
        bus.command("NotificationPopHistory", takes: "id:u") { (call) throws(DaemonError) in
          dispatcher.pop(try call.number())
        },
        bus.command("NotificationRemoveFromHistory", takes: "id:u") { (call) throws(DaemonError) in
          try server.forget(try call.number())
        },
        bus.command("NotificationClearHistory") { (_) throws(DaemonError) in try server.forget() },
        bus.query("NotificationListHistory", gives: "notifications:aa{sv}") { _ in
          [.array(dispatcher.history.closed.map(describe), of: "a{sv}")]
        },
        bus.command("RuleEnable", takes: "name:s state:i", switchRule),
        bus.query("RuleList", gives: "rules:aa{sv}") { _ in
          [.array(server.ruleSet.rules.map { .options($0.dunstFields) }, of: "a{sv}")]
        },
        bus.command("ConfigReload", takes: "configs:as") { (call) throws(DaemonError) in
          guard call.arguments.first?.list?.isEmpty != false else { throw .foreignConfig }
          if let mistake = server.reload() { throw .configRefused(mistake) }
          let files = UserSettings.paths(in: .current).filter(Files.exists)
          broadcast("ConfigReloaded", .array(files.map { .printable($0.text) }, of: "s"))
        },
        BusInterface.Member("NotificationHistoryRemoved", gives: "id:u"),
        BusInterface.Member("NotificationHistoryCleared", gives: "count:u"),
        BusInterface.Member("ConfigReloaded", gives: "configs:as"),
      ], properties: properties)
  }

  func announce(_ status: Status, after old: Status) {
    var changed: [String: BusArgument] = [:]
    for (name, count) in Self.counts where count(status) != count(old) {
      changed[name] = .uint32(UInt32(count(status)))
    }
    if status.pauseLevel != old.pauseLevel {
      changed["paused"] = .bool(status.pauseLevel > 0)
      changed["pauseLevel"] = .uint32(status.pauseLevel)
    }
    guard !changed.isEmpty else { return }
    bus.broadcast(
      "PropertiesChanged", [.text(Self.name), .options(changed), .array([], of: "s")],
      from: NotificationService.standard.with(interface: BusEndpoint.properties))
  }

  /// Says that `count` records have been forgotten: the one with `id`, or all that were closed.
  func announceForgetting(_ id: UInt32?, count: Int) {
    guard let id else { return broadcast("NotificationHistoryCleared", .uint32(UInt32(count))) }
    if count > 0 { broadcast("NotificationHistoryRemoved", .uint32(id)) }
  }

  private func broadcast(_ signal: String, _ argument: BusArgument) {
    bus.broadcast(signal, [argument], from: NotificationService.standard.with(interface: Self.name))
  }

  private static let counts: [(name: String, count: (Status) -> Int)] = [
    ("displayedLength", \.shown), ("waitingLength", \.waiting), ("historyLength", \.closed),
  ]

  private var properties: [BusInterface.Property] {
    let paused = BusInterface.Property("paused", type: "b") {
      .bool(server.pauseLevel > 0)
    } set: {
      if let number = $0.number { server.pauseLevel = number == 0 ? 0 : Server.fullPause }
    }
    let level = BusInterface.Property("pauseLevel", type: "u") {
      .uint32(server.pauseLevel)
    } set: {
      if let level = $0.integer { server.pauseLevel = UInt32(level.clamped(0, 100)) }
    }
    return [paused, level]
      + Self.counts.map { name, count in
        BusInterface.Property(name, type: "u", get: { .uint32(UInt32(count(Status(of: server)))) })
      }
  }

  /// As in dunst, the first place may be empty: a key is often pressed with nothing showing.
  private func act(_ call: BusMessage) throws(DaemonError) {
    let (place, shown) = (Int(try call.number()), server.dispatcher.onScreen)
    guard place < max(1, shown.count) else { throw .noPlace(place, count: shown.count) }
    if place < shown.count { server.dispatcher.act(on: shown[place].id) }
  }

  /// The state is 0 for off, 1 for on and 2 for the other one.
  private func switchRule(_ call: BusMessage) throws(DaemonError) {
    let (name, state) = (call.arguments.first?.text ?? "", try call.number(at: 1))
    guard state <= 2 else { throw .notRuleState(state) }
    let rules = server.ruleSet.rules
    let named = rules.indices.filter { rules[$0].name ?? rules[$0].title == name }
    guard !named.isEmpty else { throw .noRule(name) }
    for index in named {
      let isOn = server.ruleSet.rules[index].isEnabled
      server.ruleSet.rules[index].isEnabled = state == 2 ? !isOn : state == 1
    }
  }

  /// dunst's times are microseconds since the machine started.
  private func describe(_ record: Record) -> BusArgument {
    let (text, escaped) = (BusArgument.printable, Self.escaped)
    var uptime = timespec()
    clock_gettime(CLOCK_BOOTTIME, &uptime)
    return .options([
      "id": .int32(Int32(bitPattern: record.id)), "appname": text(record.app),
      "summary": text(record.title), "body": text(record.body),
      "message": text("<b>\(escaped(record.title))</b>\n\(escaped(record.text))"),
      "category": text(record.category), "icon_path": text(record.icon),
      "urgency": .text(record.urgency.rawValue.uppercased()), "stack_tag": text(record.tag ?? ""),
      "default_action_name": .text(Notification.Action.defaultKey),
      "urls": text(record.links.joined(separator: "\n")),
      "timestamp": .int64((uptime.tv_sec - (time(nil) - record.time)) * 1_000_000),
      "timeout": .microseconds(of: record.lifetime, settings: server.dispatcher.presenter.settings),
      "progress": .int32(Int32(record.percent ?? -1)),
    ])
  }

  private static func escaped(_ text: String) -> String {
    guard let markup = g_markup_escape_text(text, -1) else { return "" }
    defer { g_free(markup) }
    return String(cString: markup)
  }
}

extension BusArgument {
  /// For one noncharacter, `busctl` would refuse the whole reply.
  static func printable(_ text: String) -> BusArgument {
    .text(String(text.unicodeScalars.filter { !$0.properties.isNoncharacterCodePoint }))
  }

  /// A timeout as dunst gives it, where 0 is never.
  static func microseconds(of lifetime: Toast.Lifetime, settings: AlertSettings) -> BusArgument {
    let time = Toast("", lifetime: lifetime).timeout(with: settings) ?? .zero
    return .int64(Int((time.inSeconds * 1e6).clamped(0, 1e18).rounded()))
  }
}
