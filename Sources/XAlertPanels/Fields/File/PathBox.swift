import XAlertCore

/// A line of text for a path. It keeps the line breaks and control characters of a name that it is
/// given, though it cannot show them, until that is edited.
class PathBox: TextField {
  /// Gets each new text, and whether that was typed.
  var onText: (String, _ isTyped: Bool) -> Void = { _, _ in }
  private(set) var path: String = ""
  private let name: String

  init(id: String) {
    name = id
    super.init(TextKind(), id: id)
  }

  func setPlaceholder(_ text: String, label: String = "") {
    _ = super.update(to: .text(name, label: label, placeholder: text))
  }

  /// With `selectingStem`, typing replaces a name and keeps its extension.
  func show(_ text: String, selectingStem: Bool = false) {
    guard !text.hasSameBytes(as: path) else { return }
    (path, editor) = (text, TextEditor(text))
    guard selectingStem else { return editor.move(to: editor.count) }
    let dot = editor.characters.lastIndex(of: ".").flatMap { $0 > 0 ? $0 : nil }
    editor.select(0..<(dot ?? editor.count))
  }

  override func input(in state: BlockState) -> Outline.Input? {
    var input = super.input(in: state)
    input?.completesPath = true
    return input
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    if case .setValue(_, let values) = event {
      guard values.count == 1 else { return .ignored }
      show(values[0])
      (isEdited, editor.markBytes) = (true, state.context.markBytes)
      onText(path, false)
      return .redraw
    }
    // A whole path that is pasted takes the place of a suggested name, extension and all.
    if case .pasted(let text) = event, editor.selection.lowerBound == 0, !editor.selection.isEmpty,
      ["/", "~/", "file:/"].contains(where: text.hasPrefix)
    {
      editor.select(0..<editor.count)
    }
    let isTyped =
      switch event {
      case .key, .committed: true
      default: false
      }
    onChange = { [unowned self] text, _ in
      path = text
      onText(text, isTyped)
    }
    return super.handle(event, in: state)
  }
}
