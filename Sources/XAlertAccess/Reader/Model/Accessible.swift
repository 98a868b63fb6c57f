import XAlertCore

/// One object of the tree that a screen reader walks, in AT-SPI's terms.
package struct Accessible {
  /// Names an object. A row is named by what it shows, so that no table of rows has to be kept.
  package struct ID: Hashable, Sendable {
    package static let application: ID = ID(window: 0, part: "root")

    /// The alert's number, counted from 1.
    package var window: Int
    /// Letters and digits. Empty for the alert itself.
    package var part: String = ""
    /// A row's place, and a digest that tells it from the row which takes that place next.
    package var row: Row?

    package struct Row: Hashable, Sendable {
      package var place: Int
      package var digest: UInt
    }
  }

  /// The numbers are AT-SPI's.
  package enum Role: UInt32, Sendable {
    case invalid = 0
    case alert = 2
    case checkBox = 7
    case comboBox = 11
    case label = 29
    case listItem = 32
    case menu = 33
    case menuItem = 35
    case passwordText = 40
    case progressBar = 42
    case pushButton = 43
    case radioButton = 44
    case slider = 51
    case spinButton = 52
    case table = 55
    case text = 61
    case toggleButton = 62
    case application = 75
    case entry = 79
    case link = 88
    case listBox = 98
    case notification = 101

    package var name: String { String(describing: self).words(joinedBy: " ") }
  }

  /// The numbers are those of AT-SPI's bits.
  package enum State: Int, Sendable {
    case active = 1
    case checked = 4
    case defunct = 6
    case editable = 7
    case enabled = 8
    case expandable = 9
    case expanded = 10
    case focusable = 11
    case focused = 12
    case horizontal = 14
    case modal = 16
    case multiLine = 17
    case multiselectable = 18
    case selectable = 22
    case selected = 23
    case sensitive = 24
    case showing = 25
    case singleLine = 26
    case transient = 28
    case visible = 30
    case managesDescendants = 31
    case indeterminate = 32
    case required = 33
    case invalidEntry = 36
    case isDefault = 39
    case checkable = 41

    package var name: String { String(describing: self).words(joinedBy: "-") }
  }

  /// The value of a slider, a number field or a bar.
  package struct Number: Equatable {
    package var value: Double
    package var range: ClosedRange<Double>
    package var step: Double
  }

  package var id: ID
  package let role: Role
  package var name: String
  package var parent: ID = .application
  /// Its place among its parent's children, or -1.
  package var index: Int = -1
  package var description: String = ""
  package var states: Set<State> = [.enabled, .sensitive, .visible, .showing]
  /// Its place in the panel.
  package var frame: Rect = .zero
  package var attributes: [String: String] = [:]
  package var text: AccessibleText?
  package var number: Number?
  /// The name of its one action.
  package var action: String?
  /// Its children, unless they are rows.
  package var children: [ID] = []
  /// The control that it shows, or whose row or menu it is.
  package var control: Control?

  package init(_ id: ID, _ role: Role, name: String = "") {
    (self.id, self.role, self.name) = (id, role, name)
  }

  /// What stands in for an object that has gone, since a reader asks after the event.
  package static func defunct(_ id: ID) -> Accessible {
    var object = Accessible(id, .invalid)
    object.states = [.defunct]
    return object
  }

  package var hasRows: Bool { [.listBox, .table, .menu].contains(role) }
  package var childCount: Int { hasRows ? control?.children.count ?? 0 : children.count }

  /// Whether its choice is a selection. Ticked rows say their state themselves.
  package var hasSelection: Bool {
    role == .comboBox
      || (hasRows && role != .menu && [.single, .multiple].contains(control?.choice))
  }

  mutating func set(_ state: State, _ isOn: Bool) {
    if isOn { states.insert(state) } else { states.remove(state) }
  }
}

extension Accessible.ID {
  /// Reads the last part of an object's path.
  package init?(name: String) {
    let parts = name.split(separator: "_")
    if name == "root" {
      self = .application
    } else if let window = parts.first.flatMap({ Int($0) }), parts.count <= 2 {
      self.init(window: window, part: parts.count == 2 ? String(parts[1]) : "")
    } else if parts.count == 4, let window = Int(parts[0]), let place = Int(parts[2]),
      let digest = UInt(parts[3], radix: 36)
    {
      self.init(window: window, part: String(parts[1]), row: Row(place: place, digest: digest))
    } else {
      return nil
    }
  }

  package var name: String {
    guard window != 0 else { return part }
    let place = row.map { "_\($0.place)_" + String($0.digest, radix: 36) } ?? ""
    return String(window) + (part.isEmpty ? "" : "_" + part) + place
  }

  static func digest(of words: String...) -> UInt { UInt(bitPattern: words.hashValue) }
}

extension String {
  /// The words of a name in camel case.
  fileprivate func words(joinedBy separator: String) -> String {
    map { $0.isUppercase ? separator + $0.lowercased() : String($0) }.joined()
  }
}
