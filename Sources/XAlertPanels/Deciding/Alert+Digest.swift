import XAlertCore
import XAlertSupport

extension Alert {
  /// Differs for any two alerts that ask something else. How and where they show is no part of it.
  var digest: String {
    let digest = Digest()
    digest.add([title, details, checkbox, confirmationWord, pictureDigest])
    digest.add([String(holdsSecrets), String(isChecked), defaultButton.map { String($0) }])
    var whole = self
    whole.readMarkdown()
    for text in [StyledText(title, spans: titleSpans), whole.message] + pages.map(\.message) {
      digest.add([text.string] + text.spans.map { "\($0.range) \($0.attribute)" })
      digest.add(text.structure.wording)
    }
    let exact = [command?.line, command?.folder, command?.user].map { $0?.bytes }
    for bytes in [code?.bytes, diff?.bytes, command?.stamp] + exact { digest.add(bytes: bytes) }
    digest.add(pages.flatMap { [$0.title, String($0.fields.count)] })
    for button in buttons {
      digest.add([button.rawLabel.scriptName, button.resultID, button.role.rawValue] + button.uses)
      digest.add([String(button.isEnabled)] + button.keys)
    }
    for field in allFields {
      digest.add([field.id, field.label, field.help, field.error, String(field.isRequired)])
      digest.add(field.visibleIf.sorted { $0.key < $1.key }.map { "\($0)" })
      digest.add(["\(type(of: field.kind))"] + field.kind.wording)
    }
    return digest.text
  }

  /// Of its pictures. A file counts by what is in it now.
  var pictureDigest: String {
    let digest = Digest()
    digest.add([icon, banner, picture].map { (image: Any?) in image.map { "\($0)" } })
    let own: ImageSource? = if case .image(let source) = icon { source } else { nil }
    for source in [own, banner, picture] { digest.add(bytes: source?.fileBytes) }
    return digest.text
  }
}

extension ImageSource {
  /// More than any picture that can be shown.
  private static let fileLimit: Int = 256 << 20

  fileprivate var fileBytes: [UInt8]? {
    switch self {
    // A name may be that of a file in the working folder.
    case .file(let name), .named(let name):
      guard let path = Files.resolved(SystemText(reference: name)), Files.isRegularFile(path) else {
        return nil
      }
      return try? Files.read(path, limit: ImageSource.fileLimit)
    case .pixels: return nil
    }
  }
}

extension TextStructure {
  /// What the string does not tell, such as which lines are quoted and where a table's cells end.
  fileprivate var wording: [String] {
    paragraphs.map {
      let quotes = (0..<$0.nesting.depth).map($0.nesting.isQuote)
      return "\($0.range) \($0.kind) \(quotes) \($0.marker.map { "\($0)" } ?? "") \($0.cells)"
    } + cells.map { "\($0.range)" }
  }
}
