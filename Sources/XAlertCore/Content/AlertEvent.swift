/// Something that content may react to. Later releases may add cases, so switch with a `default`.
public enum AlertEvent: Hashable, Sendable {
  /// The request was made. Comes first, before any layout.
  case attached
  case key(KeyPress)
  /// The pointer is at this place, measured from the panel's top left corner.
  case pointerMoved(Point)
  case pointerDown(PointerPress)
  /// The primary button came up.
  case pointerUp(Point)
  /// The pointer left, or the alert lost input. A press in progress must not count.
  case pointerCancelled
  /// The wheel turned. Positive steps scroll down.
  case scroll(at: Point, steps: Double)
  /// The text that ``AlertContext/paste(from:)`` asked for.
  case pasted(String)
  /// What an input method is composing has changed, or with `nil` has gone. See
  /// ``AlertContext/textCaret``.
  case composing(Composition?)
  /// An input method typed this text, which takes the place of any composition. It cannot answer.
  case committed(String)
  /// The time set with ``AlertContext/wake(after:)`` has come.
  case wake
  /// The timeout ran out. Unless content answers, the alert is dismissed.
  case timeout
  /// The window's close button was pressed. Unless content answers, the alert is dismissed.
  case closeRequested
  /// A script or a test pressed the control with this id. If ignored, its frame is clicked.
  case activate(control: String)
  /// A script or a test filled in a field, or picked a list's items. Ignore a value to refuse it.
  case setValue(control: String, values: [String])
  /// A screen reader asks for the focus to go to the control with this id.
  case focus(control: String)
  /// A screen reader chose or ticked one of a control's children. If ignored, its label is set.
  case activateChild(control: String, index: Int)
  /// A screen reader selected characters in a text field, or with none of them moved the caret.
  case selectText(control: String, range: Range<Int>)
}

/// Keys held down beside the one pressed.
public struct KeyModifiers: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public static let shift: KeyModifiers = KeyModifiers(rawValue: 1)
  public static let control: KeyModifiers = KeyModifiers(rawValue: 2)
  public static let alt: KeyModifiers = KeyModifiers(rawValue: 4)
  /// The Super or Windows key.
  public static let logo: KeyModifiers = KeyModifiers(rawValue: 8)

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }
}

/// A key going down.
public struct KeyPress: Hashable, Sendable {
  /// Which key it is.
  public enum Key: Hashable, Sendable {
    case `return`, escape, tab, space, backspace, delete, insert
    case left, right, up, down, home, end, pageUp, pageDown
    /// A key that types a character, given in lower case.
    case character(Character)
    /// Any other key, such as a function key.
    case other
  }

  public var key: Key
  public var modifiers: KeyModifiers
  /// What the key types. Empty for control keys and shortcuts.
  public var text: String
  /// Whether the key is being held down. A repeat cannot answer an alert.
  public var isRepeat: Bool
  /// What the same key types in the keyboard's other layouts.
  public var alternatives: [Character]
  /// That of a function key, from 1.
  package var functionNumber: Int?

  public init(
    _ key: Key, modifiers: KeyModifiers = [], text: String = "", isRepeat: Bool = false,
    alternatives: [Character] = []
  ) {
    self.key = key
    self.modifiers = modifiers
    self.text = text
    self.isRepeat = isRepeat
    self.alternatives = alternatives
  }

  package init(typing character: Character) {
    let lower = character.lowercased().first ?? character
    self.init(character == " " ? .space : .character(lower), text: String(character))
  }

  /// Whether this is the shortcut for a lower-case `character`, in any of the keyboard's layouts.
  package func isShortcut(_ character: Character, with modifiers: KeyModifiers = .control) -> Bool {
    guard self.modifiers == modifiers, case .character(let typed) = key else { return false }
    return typed == character || (!typed.isASCII && alternatives.contains(character))
  }
}

/// A pointer button going down.
public struct PointerPress: Hashable, Sendable {
  /// Which button it is.
  public enum Button: Sendable {
    case primary, middle, secondary
  }

  /// Measured from the panel's top left corner.
  public var location: Point
  public var button: Button
  /// 2 for a double click, 3 for a triple one.
  public var clickCount: Int
  public var modifiers: KeyModifiers

  public init(
    at location: Point, button: Button = .primary, clickCount: Int = 1,
    modifiers: KeyModifiers = []
  ) {
    self.location = location
    self.button = button
    self.clickCount = clickCount
    self.modifiers = modifiers
  }
}
