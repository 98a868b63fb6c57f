import XAlertKit

/// What can be wrong with a call of another tool, or with the links that stand in for it.
package enum DialectError: CustomStringConvertible {
  case noZenityKind, noKdialogKind, noMessage, noNotificationText, noColumns, noLinkFolder
  case switchWithoutButtons, emptyScale, badSliderRange, textTooLong
  case unknownOption(String, guess: String?)
  case foreignOption(String, kind: String)
  case notWholeNumber(flag: String, String)
  case valueOffScale(Int, ClosedRange<Int>)
  case noRows(kind: String, shape: String)
  case onlyMarkColumn(kind: String)
  case notFirst(String)
  case badGeometry(String)
  case badDontAgain(String)
  case badColorFormat(String)
  case badDate(String, example: String)
  case answerNotKept(String, cause: String)
  case noIcons
  case busNameTaken(String)
  case needsRealTool(String, feature: String, (path: String, cause: String)?)
  case ownFileNotFound(cause: String)
  case linkNotMade(String, cause: String)
  case linksTaken([String], folder: String)

  package var description: String {
    switch self {
    case .noZenityKind: "no kind of dialog was given; add one, such as --info, or try --help"
    case .noKdialogKind: "no kind of dialog was given; add one, such as --msgbox TEXT"
    case .noMessage: "there is no message; give words or -file FILE"
    case .noNotificationText: "the notification has no text; add --text=TEXT"
    case .noColumns: "the list has no columns; add --column=TITLE"
    case .onlyMarkColumn(let kind):
      "--\(kind) has a column only for its marks; add --column=TITLE for the items"
    case .noLinkFolder: "DIR is empty; name one, such as ~/.local/bin"
    case .switchWithoutButtons: "--switch leaves no buttons; add --extra-button=LABEL for each"
    case .emptyScale: "--max-value must be above --min-value; raise it"
    case .badSliderRange:
      "--slider has no usable range; give the whole numbers MIN MAX STEP, in that order"
    case .textTooLong: "the text is past the limit of 1 MiB; give less, or add --auto-scroll"
    case .unknownOption(let flag, let guess):
      "unknown option \(flag); " + (guess.map { "did you mean --\($0)?" } ?? "try --help")
    case .foreignOption(let name, let kind): "--\(name) does not go with --\(kind); drop it"
    case .notWholeNumber(let flag, let text): "--\(flag) must be a whole number, not '\(text)'"
    case .valueOffScale(let value, let range):
      "the value \(value) is out of range; give a --value from \(range.lowerBound) to \(range.upperBound)"
    case .noRows(let kind, let shape): "--\(kind) has nothing to list; add \(shape) for each row"
    case .badGeometry(let text): "'\(text)' is not a geometry; write one such as 600x400+20+20"
    case .badDontAgain(let text): "--dontagain cannot keep an answer in '\(text)'; give FILE:KEY"
    case .badColorFormat(let text):
      "--format '\(text)' does not take a colour; give three of %d or %x, or three of %f"
    case .answerNotKept(let path, let cause):
      "cannot keep the answer in '\(path)': \(cause); name a file that you can write to"
    case .badDate(let text, let example):
      "--default '\(text)' is not a date; write it like '\(example)'"
    case .noIcons: "there are no icons to choose from; install a theme, such as adwaita-icon-theme"
    case .busNameTaken(let name): "the session bus refuses the name \(name); check its policy"
    case .notFirst(let name): "'\(name)' takes none of xalert's options; put it first"
    case .needsRealTool(let name, let feature, nil):
      "\(feature) needs the real \(name), but it is not on PATH; install \(name)"
    case .needsRealTool(let name, let feature, (let path, let cause)?):
      "\(feature) needs the real \(name), but '\(path)' cannot run: \(cause); install \(name)"
    case .ownFileNotFound(let cause):
      "cannot find xalert's own file: \(cause); check that /proc is mounted"
    case .linkNotMade(let path, let cause):
      "cannot make '\(path)': \(cause); name a folder that you can write to"
    case .linksTaken(let names, let folder):
      "'\(folder)' already has \(names.joined(separator: ", ")), left as found; use a folder that is earlier on PATH"
    }
  }
}

extension AlertError {
  static func dialect(_ error: DialectError) -> AlertError { .invalid(error.description) }
}
