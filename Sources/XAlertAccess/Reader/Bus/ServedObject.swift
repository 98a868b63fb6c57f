import XAlertBus
import XAlertCore

/// Answers one call about one object. It is made for that call, from the tree as it then is.
@MainActor
struct ServedObject {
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

  var interfaces: [BusInterface] { offered.map { BusInterface($0.name, parts: $0.make()) } }

  private var offered: [(name: String, make: @MainActor () -> [any BusPart])] {
    let isRoot = object.role == .application
    let all: [(name: String, isOffered: Bool, make: @MainActor () -> [any BusPart])] = [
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
  ) -> BusInterface.Member {
    method(name, takes, gives: "done:b") { [.bool(run($0))] }
  }

  /// A method whose one result does not depend on its arguments.
  func constant(
    _ name: String, _ takes: String = "", gives: String,
    _ value: @autoclosure @escaping @MainActor () -> BusArgument
  ) -> BusInterface.Member {
    method(name, takes, gives: gives) { _ in [value()] }
  }

  func property(
    _ name: String, _ type: String, _ value: @autoclosure @escaping @MainActor () -> BusArgument,
    set: (@MainActor (BusValue) -> Void)? = nil
  ) -> BusInterface.Property {
    BusInterface.Property(name, type: type, get: value, set: set)
  }

  func perform(_ action: ReaderAction) -> Bool {
    object.control.map { owner?.alert.perform(action, on: $0.id) == true } ?? false
  }

  func child(at place: Int) -> Accessible.ID? {
    object.hasRows
      ? window?.child(of: object, at: place)?.id
      : object.children.indices.contains(place) ? object.children[place] : nil
  }

  private func accessible() -> [any BusPart] {
    let bits = object.states.reduce(UInt64(0)) { $0 | 1 << $1.rawValue }
    let states = [bits, bits >> 32].map { BusArgument.uint32(UInt32(truncatingIfNeeded: $0)) }
    let isRoot = object.role == .application
    return [
      method("GetChildAtIndex", "index:i", gives: "child:(so)") {
        [bus.reference(to: child(at: $0[0]))]
      },
      method("GetChildren", gives: "children:a(so)") { _ in
        let places = 0..<min(object.childCount, ServedObject.childLimit)
        return [.array(places.map { bus.reference(to: child(at: $0)) }, of: "(so)")]
      },
      constant("GetIndexInParent", gives: "index:i", .int(object.index)),
      constant("GetRelationSet", gives: "relations:a(ua(so))", .array([], of: "(ua(so))")),
      constant("GetRole", gives: "role:u", .uint32(object.role.rawValue)),
      constant("GetRoleName", gives: "name:s", .text(object.role.name)),
      constant("GetLocalizedRoleName", gives: "name:s", .text(object.role.name)),
      constant("GetState", gives: "states:au", .array(states, of: "u")),
      constant("GetAttributes", gives: "attributes:a{ss}", .attributes(object.attributes)),
      constant("GetApplication", gives: "application:(so)", bus.reference(to: .application)),
      constant("GetInterfaces", gives: "names:as", .array(offered.map { .text($0.name) }, of: "s")),
      property("Name", "s", .words(object.name)),
      property("Description", "s", .words(object.description)),
      property("Parent", "(so)", isRoot ? bus.desktop : bus.reference(to: object.parent)),
      property("ChildCount", "i", .int(object.childCount)),
      property("Locale", "s", .text(ReaderPhrase.locale)),
      property("AccessibleId", "s", .words(object.id.row == nil ? object.control?.id ?? "" : "")),
    ]
  }

  private func application() -> [any BusPart] {
    [
      constant("GetApplicationBusAddress", gives: "address:s", .text("")),
      constant("GetLocale", "category:u", gives: "locale:s", .text(ReaderPhrase.locale)),
      property("ToolkitName", "s", .text("xalert")), property("Version", "s", .text("")),
      property("AtspiVersion", "s", .text("2.1")),
      property("Id", "i", .int(bus.applicationNumber)) { bus.applicationNumber = $0.integer ?? 0 },
    ]
  }

  private func action() -> [any BusPart] {
    let name = object.action ?? ""
    func words(_ member: String, _ text: String) -> BusInterface.Member {
      method(member, "index:i", gives: "text:s") { [.text($0[0] == 0 ? text : "")] }
    }
    // The mnemonic and the path through menus come before the shortcut.
    let binding = object.control?.keys.first.map { ";;" + $0.caption } ?? ""
    let listed = BusArgument.structure([.text(name), .text(""), .text(binding)])
    return [
      constant("GetActions", gives: "actions:a(sss)", .array([listed], of: "(sss)")),
      command("DoAction", "index:i") {
        $0[0] == 0 && perform(object.id.row.map { .activateChild($0.place) } ?? .activate)
      },
      words("GetName", name), words("GetLocalizedName", name), words("GetDescription", ""),
      words("GetKeyBinding", binding), property("NActions", "i", .int(1)),
    ]
  }

  private func value() -> [any BusPart] {
    guard let number = object.number else { return [] }
    let (least, most) = (number.range.lowerBound, number.range.upperBound)
    return [
      property("CurrentValue", "d", .double(number.value)) {
        guard let new = $0.number?.clamped(least, most), object.role != .progressBar else { return }
        _ = perform(.setValue(Int(exactly: new).map(String.init) ?? String(new)))
      },
      property("MinimumValue", "d", .double(least)), property("MaximumValue", "d", .double(most)),
      property("MinimumIncrement", "d", .double(number.step)), property("Text", "s", .text("")),
    ]
  }
}
