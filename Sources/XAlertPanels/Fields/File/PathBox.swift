import XAlertCore
import XAlertSupport

/// A line of text for a path. It keeps the line breaks and control characters of a name that it is
/// given, though it cannot show them, until that is edited.
class PathBox: TextField {
  /// How a new path came into the box.
  enum Entry {
    /// A character was typed at its end.
    case appended
    case edited, pasted
    /// A script gave it.
    case filled
  }

  var onText: (Entry) -> Void = { _ in }
  private(set) var path: SystemText = ""

  /// With `selectingStem`, typing replaces a name and keeps its extension.
  func show(_ new: SystemText, selectingStem: Bool = false) {
    guard new != path else { return }
    (path, editor) = (new, TextEditor(new.text))
    editor.markBytes = new.markBytes
    guard selectingStem else { return editor.move(to: editor.count) }
    let dot = editor.characters.lastIndex(of: ".").flatMap { $0 > 0 ? $0 : nil }
    editor.select(0..<(dot ?? editor.count))
  }

  /// Adds `ending`, selected so that the next key replaces it.
  func show(_ name: SystemText, offering ending: String) {
    guard name.appending(ending) != path else { return }
    show(name.appending(ending))
    editor.select(editor.count - ending.count..<editor.count)
  }

  override func input(in state: BlockState) -> Outline.Input? {
    var input = super.input(in: state)
    input?.completesPath = true
    return input
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    if case .setValue(_, let values) = event {
      guard values.count == 1 else { return .ignored }
      show(path.edited(to: values[0]).restoring(state.context.markBytes))
      isEdited = true
      onText(.filled)
      return .redraw
    }
    // A whole path that is pasted takes the place of a suggested name, extension and all.
    if case .pasted(let text) = event, editor.selection.lowerBound == 0, !editor.selection.isEmpty,
      ["/", "~/", "file:/"].contains(where: text.hasPrefix)
    {
      editor.select(0..<editor.count)
    }
    let entry: Entry =
      switch event {
      case .key(let press): press.text.isEmpty ? .edited : .appended
      case .committed: .appended
      default: .pasted
      }
    onChange = { [unowned self] text in
      path = path.edited(to: text).restoring(markBytes)
      onText(entry == .appended && editor.caret < editor.count ? .edited : entry)
    }
    return super.handle(event, in: state)
  }
}
