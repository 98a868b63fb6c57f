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
          dispatcher.history.forget(try call.number())
        },
        bus.command("NotificationClearHistory") { _ in dispatcher.history.forget() },
        bus.query("NotificationListHistory", gives: "notifications:aa{sv}") { _ in
          [.array(dispatcher.history.closed.map(Self.describe), of: "a{sv}")]
        },
        bus.command("RuleEnable", takes: "name:s state:i", switchRule),
        bus.query("RuleList", gives: "rules:aa{sv}") { _ in
          let rules = server.ruleSet.rules.map {
            BusArgument.options([
              "name": Self.text($0.name ?? $0.title), "enabled": .bool($0.isEnabled),
            ])
          }
          return [.array(rules, of: "a{sv}")]
        },
        bus.command("ConfigReload", takes: "configs:as") { (call) throws(DaemonError) in
          guard call.arguments.first?.list?.isEmpty != false else { throw .foreignConfig }
          if let mistake = server.reload() { throw .configRefused(mistake) }
        },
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

  private static let counts: [(name: String, count: (Status) -> Int)] = [
    ("displayedLength", \.shown), ("waitingLength", \.waiting), ("historyLength", \.closed),
  ]

  private var properties: [BusInterface.Property] {
    let paused = BusInterface.Property("paused", type: "b") {
      .bool(server.isPaused)
    } set: {
      if let number = $0.number { server.isPaused = number != 0 }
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
    let named = server.ruleSet.rules.indices.filter { server.ruleSet.rules[$0].name == name }
    guard !named.isEmpty else { throw .noRule(name) }
    for index in named {
      let isOn = server.ruleSet.rules[index].isEnabled
      server.ruleSet.rules[index].isEnabled = state == 2 ? !isOn : state == 1
    }
  }

  /// dunst's times are microseconds since the machine started.
  private static func describe(_ record: Record) -> BusArgument {
    var uptime = timespec()
    clock_gettime(CLOCK_BOOTTIME, &uptime)
    return .options([
      "id": .int32(Int32(bitPattern: record.id)), "appname": text(record.app),
      "summary": text(record.title), "body": text(record.body),
      "message": text("<b>\(escaped(record.title))</b>\n\(escaped(record.text))"),
      "category": text(record.category), "icon_path": text(record.icon),
      "urgency": .text(record.urgency.rawValue.uppercased()), "stack_tag": text(record.tag ?? ""),
      "default_action_name": .text(Notification.Action.defaultKey), "urls": .text(""),
      "timestamp": .int64((uptime.tv_sec - (time(nil) - record.time)) * 1_000_000),
      "timeout": .int64(0), "progress": .int32(Int32(record.percent ?? -1)),
    ])
  }

  private static func escaped(_ text: String) -> String {
    guard let markup = g_markup_escape_text(text, -1) else { return "" }
    defer { g_free(markup) }
    return String(cString: markup)
  }

  /// For one noncharacter, `busctl` would refuse the whole reply.
  private static func text(_ text: String) -> BusArgument {
    .text(String(text.unicodeScalars.filter { !$0.properties.isNoncharacterCodePoint }))
  }
}
