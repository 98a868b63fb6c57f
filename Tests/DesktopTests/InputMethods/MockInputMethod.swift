import XAlertBus
import XAlertSupport
import XAlertTestSupport

/// An IBus portal in the test's process. It composes small letters, and Space or Return commits them
/// as capitals. Like some real engines, it also commits when it is reset.
@MainActor
final class MockInputMethod {
  private static let name = "org.freedesktop.portal.IBus"
  private static let context = BusEndpoint(
    name: name, path: "/context/1", interface: "org.freedesktop.IBus.InputContext")

  /// Whether it hands Return back after committing, as Korean engines do.
  var passesReturn = false
  /// A method that later calls overtake, as any may be in ibus's portal.
  var slowMethod: String?
  /// The methods that it has run.
  private(set) var calls: [String] = []
  /// The keysyms of the presses and releases that it has seen.
  private(set) var keys: [Int] = []
  private(set) var isFocused = false
  private(set) var caret: Rect?
  private(set) var preedit = ""
  private let bus: BusConnection
  private var backlog: [@MainActor () -> Void]?

  convenience init(on session: PrivateBus) throws { try self.init(address: session.address) }

  init(address: String) throws {
    bus = try BusConnection(address: address)
    let members = [
      "SetCapabilities", "FocusIn", "FocusOut", "Reset", "SetCursorLocation", "ProcessKeyEvent",
    ]
    bus.export(
      [
        interface(MockInputMethod.context.interface, members),
        interface("org.freedesktop.IBus.Service", ["Destroy"]),
      ], at: MockInputMethod.context.path)
    bus.export(
      [interface("org.freedesktop.IBus.Portal", ["CreateInputContext"])],
      at: "/org/freedesktop/IBus")
  }

  func arrive() throws {
    guard bus.claim(MockInputMethod.name) else { throw TestFailure("the portal's name is taken") }
  }

  /// Leaves the bus with its calls unanswered.
  func die() {
    freeze()
    _ = bus.callAndWait("ReleaseName", [.text(MockInputMethod.name)], at: .driver)
  }

  func freeze() { backlog = backlog ?? [] }

  func thaw() {
    let waiting = backlog ?? []
    backlog = nil
    for run in waiting { run() }
  }

  func commit(_ text: String) { signal("CommitText", [wrap(text)]) }

  func forward(keysym: UInt32) {
    signal("ForwardKeyEvent", [.uint32(keysym), .uint32(0), .uint32(0)])
  }

  private func interface(_ name: String, _ members: [String]) -> BusInterface {
    BusInterface(
      name,
      members.map { member in
        BusInterface.Member(member) { [self] call in
          let run: @MainActor () -> Void = { [self] in
            bus.reply(to: call, with: perform(member, call.arguments.compactMap(\.integer)))
          }
          guard member != slowMethod else {
            _ = DispatchClock.main.schedule(after: .milliseconds(100), run)
            return
          }
          if backlog == nil { run() } else { backlog?.append(run) }
        }
      })
  }

  private func perform(_ member: String, _ numbers: [Int]) -> [BusArgument] {
    calls.append(member)
    switch member {
    case "CreateInputContext": return [.path(MockInputMethod.context.path)]
    case "ProcessKeyEvent":
      keys.append(numbers[0])
      return [.bool(numbers[2] == 0 && press(numbers[0]))]
    case "FocusIn", "FocusOut": isFocused = member == "FocusIn" && calls.contains("SetCapabilities")
    case "Reset": finish()
    case "SetCursorLocation":
      let sides = numbers.map(Double.init)
      caret = Rect(x: sides[0], y: sides[1], width: sides[2], height: sides[3])
    default: break
    }
    return []
  }

  private func press(_ keysym: Int) -> Bool {
    switch keysym {
    case 0x61...0x7A: show(preedit + String(Unicode.Scalar(UInt8(keysym))))
    case _ where preedit.isEmpty: return false
    case 0x20, 0xFF0D:
      finish()
      return keysym == 0x20 || !passesReturn
    case 0xFF1B: show("")
    default: return false
    }
    return true
  }

  private func finish() {
    commit(preedit.uppercased())
    show("")
  }

  private func show(_ text: String) {
    preedit = text
    signal("UpdatePreeditText", [wrap(text), .uint32(UInt32(text.count)), .bool(!text.isEmpty)])
  }

  private func wrap(_ text: String) -> BusArgument {
    let attributes = BusArgument.structure([
      .text("IBusAttrList"), .options([:]), .array([], of: "v"),
    ])
    return .variant(
      .structure([.text("IBusText"), .options([:]), .text(text), .variant(attributes)]))
  }

  private func signal(_ name: String, _ arguments: [BusArgument]) {
    bus.broadcast(name, arguments, from: MockInputMethod.context)
  }
}

extension XvfbDesktop {
  /// Waits until the top alert's first text field holds `text`.
  func waitForText(_ text: String) throws {
    var value: String?
    try waitUntil("the field held '\(text)', not '\(value ?? "")'") {
      value = try alerts().first?.controls.first { $0.role == .text }?.value
      return value == text
    }
  }
}
