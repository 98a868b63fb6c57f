import XAlertCore
import XAlertSupport

extension Alert {
  /// Differs for any two alerts that ask something else. How and where they show is no part of it.
  var digest: String {
    let digest = Digest()
    digest.add([title, details, checkbox, confirmationWord, String(holdsSecrets)])
    digest.add([icon, banner, picture].map { (image: Any?) in image.map { "\($0)" } })
    var whole = self
    whole.readMarkdown()
    for text in [StyledText(title, spans: titleSpans), whole.message] + pages.map(\.message) {
      digest.add([text.string] + text.spans.map { "\($0.range) \($0.attribute)" })
    }
    let exact = [command?.line, command?.folder, command?.user].map { $0?.bytes }
    for bytes in [code?.bytes, diff?.bytes, command?.stamp] + exact { digest.add(bytes: bytes) }
    digest.add(pages.flatMap { [$0.title, String($0.fields.count)] })
    for button in buttons {
      digest.add([button.rawLabel.scriptName, button.resultID, button.role.rawValue] + button.uses)
    }
    for field in allFields {
      digest.add([field.id, field.label, field.help, String(field.isRequired)])
      digest.add(field.visibleIf.sorted { $0.key < $1.key }.map { "\($0)" })
      digest.add(["\(type(of: field.kind))"] + field.kind.wording)
    }
    return digest.text
  }
}
