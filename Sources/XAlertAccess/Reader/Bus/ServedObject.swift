import XAlertBus
import XAlertCore

/// Answers one call about one object. It is made for that call, from the tree as it then is.
@MainActor
struct ServedObject {
  /// What one interface has.
  typealias Contents = ([BusInterface.Member], [BusInterface.Property])

  /// A call's arguments. One that is missing or of another type reads as zero or as empty.
  struct Arguments {
    let values: [BusValue]

    subscript(index: Int) -> Int {
      (values.dropFirst(index).first?.integer ?? 0).clamped(Int(Int32.min), Int(Int32.max))
    }

    func text(_ index: Int) -> String { values.dropFirst(index).first?.text ?? "" }
  }

  /// The most children that one reply lists.
  private static let childLimit: Int = 10_000

  let object: Accessible
  let bus: AccessibilityBus
  /// `nil` for the application, an announcement and an object that has gone.
  let owner: SpokenAlert?

  var window: AccessibleWindow? { owner?.window }

  var interfaces: [BusInterface] {
    offered.map { name, make in
      let (members, properties) = make()
      return BusInterface(name, members, properties: properties)
    }
  }

  private var offered: [(name: String, make: @MainActor () -> Contents)] {
    let isRoot = object.role == .application
    let all: [(name: String, isOffered: Bool, make: @MainActor () -> Contents)] = [
      ("Accessible", true, accessible), ("Application", isRoot, application),
      ("Component", !isRoot, component), ("Action", object.action != nil, action),
      ("Value", object.number != nil, value), ("Text", object.text != nil, text),
      ("EditableText", object.states.contains(.editable), editableText),
      ("Selection", object.hasSelection, selection), ("Table", object.role == .table, table),
    ]
    return all.filter(\.isOffered).map { ("org.a11y.atspi." + $0.name, $0.make) }
  }

  func method(
    _ name: String, _ takes: String = "", gives: String,
    _ answer: @escaping @MainActor (Arguments) -> [BusArgument]
  ) -> BusInterface.Member {
    BusInterface.Member(name, takes: takes, gives: gives) { [bus] call in
      let reply = answer(Arguments(values: call.arguments))
      bus.connection?.reply(to: call, with: reply)
    }
  }

  /// A method that changes something, and replies with whether it did.
  func command(
    _ name: String, _ takes: String = "", _ run: @escaping @MainActor (Arguments) -> Bool
  )
    -> BusInterface.Member
  {
    method(name, takes, gives: "done:b") { [.bool(run($0))] }
  }

  func property(
    _ name: String, _ type: String, _ value: @autoclosure @escaping @MainActor () -> BusArgument
  )
    -> BusInterface.Property
  {
    BusInterface.Property(name, type: type, get: value)
  }

  func perform(_ action: ReaderAction) -> Bool {
    object.control.map { owner?.alert.perform(action, on: $0.id) == true } ?? false
  }

  func child(at place: Int) -> Accessible.ID? {
    object.hasRows
      ? window?.child(of: object, at: place)?.id
      : object.children.indices.contains(place) ? object.children[place] : nil
  }

  private func accessible() -> Contents {
    let bits = object.states.reduce(UInt64(0)) { $0 | 1 << $1.rawValue }
    let states = [bits, bits >> 32].map { BusArgument.uint32(UInt32(truncatingIfNeeded: $0)) }
    let members = [
      method("GetChildAtIndex", "index:i", gives: "child:(so)") {
        [bus.reference(to: child(at: $0[0]))]
      },
      method("GetChildren", gives: "children:a(so)") { _ in
        let places = 0..<min(object.childCount, ServedObject.childLimit)
        return [.array(places.map { bus.reference(to: child(at: $0)) }, of: "(so)")]
      },
      method("GetIndexInParent", gives: "index:i") { _ in [.int(object.index)] },
      method("GetRelationSet", gives: "relations:a(ua(so))") { _ in [.array([], of: "(ua(so))")] },
      method("GetRole", gives: "role:u") { _ in [.uint32(object.role.rawValue)] },
      method("GetRoleName", gives: "name:s") { _ in [.text(object.role.name)] },
      method("GetLocalizedRoleName", gives: "name:s") { _ in [.text(object.role.name)] },
      method("GetState", gives: "states:au") { _ in [.array(states, of: "u")] },
      method("GetAttributes", gives: "attributes:a{ss}") { _ in [.attributes(object.attributes)] },
      method("GetApplication", gives: "application:(so)") { _ in [bus.reference(to: .application)]
      },
      method("GetInterfaces", gives: "names:as") { _ in
        [.array(offered.map { .text($0.name) }, of: "s")]
      },
    ]
    let isRoot = object.role == .application
    return (
      members,
      [
        property("Name", "s", .words(object.name)),
        property("Description", "s", .words(object.description)),
        property("Parent", "(so)", isRoot ? bus.desktop : bus.reference(to: object.parent)),
        property("ChildCount", "i", .int(object.childCount)),
        property("Locale", "s", .text(ReaderPhrase.locale)),
        property("AccessibleId", "s", .words(object.id.row == nil ? object.control?.id ?? "" : "")),
      ]
    )
  }

  private func application() -> Contents {
    let number = BusInterface.Property(
      "Id", type: "i", get: { .int(bus.applicationNumber) },
      set: { bus.applicationNumber = $0.integer ?? 0 })
    return (
      [
        method("GetApplicationBusAddress", gives: "address:s") { _ in [.text("")] },
        method("GetLocale", "category:u", gives: "locale:s") { _ in [.text(ReaderPhrase.locale)] },
      ],
      [
        property("ToolkitName", "s", .text("xalert")), property("Version", "s", .text("")),
        property("AtspiVersion", "s", .text("2.1")), number,
      ]
    )
  }

  private func action() -> Contents {
    let name = object.action ?? ""
    let texts = [
      ("GetName", name), ("GetLocalizedName", name), ("GetDescription", ""), ("GetKeyBinding", ""),
    ]
    let members = [
      method("GetActions", gives: "actions:a(sss)") { _ in
        [.array([.structure([.text(name), .text(""), .text("")])], of: "(sss)")]
      },
      command("DoAction", "index:i") {
        $0[0] == 0 && perform(object.id.row.map { .activateChild($0.place) } ?? .activate)
      },
    ]
    return (
      members
        + texts.map { member, text in
          method(member, "index:i", gives: "text:s") { [.text($0[0] == 0 ? text : "")] }
        },
      [property("NActions", "i", .int(1))]
    )
  }

  private func value() -> Contents {
    guard let number = object.number else { return ([], []) }
    let current = BusInterface.Property(
      "CurrentValue", type: "d", get: { .double(number.value) },
      set: { given in
        guard let new = given.number?.clamped(number.range.lowerBound, number.range.upperBound),
          object.role != .progressBar
        else { return }
        _ = perform(.setValue(Int(exactly: new).map(String.init) ?? String(new)))
      })
    return (
      [],
      [
        current, property("MinimumValue", "d", .double(number.range.lowerBound)),
        property("MaximumValue", "d", .double(number.range.upperBound)),
        property("MinimumIncrement", "d", .double(number.step)), property("Text", "s", .text("")),
      ]
    )
  }
}
