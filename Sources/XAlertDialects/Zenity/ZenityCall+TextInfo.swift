import Glibc
import XAlertCommand
import XAlertKit
import XAlertSupport

extension ZenityCall {
  func textInfo() throws(AlertError) -> any Job {
    if flags.has("editable") { return try editableText() }
    guard let path = flags.raw("filename") ?? (Files.isRegularFile("/dev/stdin") ? "-" : nil) else {
      return try streamedText()
    }
    return try job(alert(showing: Files.readText(path, limit: Alert.textLimit)))
  }

  /// Prints the file as it came but for the edits, with no line break added.
  private func editableText() throws(AlertError) -> any Job {
    var file = EditedFile([], unmarked: .current)
    if let path = flags.raw("filename") ?? (isatty(STDIN_FILENO) == 0 ? "-" : nil) {
      _ = try Files.readText(path, limit: Alert.textLimit) {
        // What is typed is printed in the locale's encoding, unless the file is plainly UTF-8.
        let isUTF8 = $0.contains { $0 >= 0x80 } && String(validating: $0, as: UTF8.self) != nil
        file = EditedFile($0, unmarked: isUTF8 ? Files.encoding(of: path) : .current)
        return file.text
      }
    }
    var alert = alert("")
    alert.fields = [.lines("text", value: file.text)] + agreement
    alert.fields[0].markBytes = file.markBytes
    return try AlertJob(form: alert, printedIn: file.charset, options: options) {
      [file] outcome, values in
      let (text, typed) = (values["text"]?.text ?? file.text, values.markBytes["text"] ?? [:])
      return exit(for: outcome, bytes: file.bytes(with: text, typed: typed))
    }
  }

  /// The checkbox that must be ticked before OK works.
  private var agreement: [AlertField] {
    flags["checkbox"].map { [.checkbox("checkbox", label: $0, isRequired: true)] } ?? []
  }

  /// Shows stdin as it arrives, since it may be the output of a long job.
  private func streamedText() throws(AlertError) -> any Job {
    var bytes: [UInt8] = []
    var onChange: @MainActor () -> Void = {}
    let (lineFeed, keepsEnd) = (UInt8(ascii: "\n"), flags.has("auto-scroll"))
    let reader = LineReader { line in
      guard bytes.count <= Alert.textLimit else { return }
      bytes += line.utf8
      bytes.append(lineFeed)
      // Old lines make room for new ones.
      if bytes.count > Alert.textLimit, keepsEnd,
        let cut = bytes[(bytes.count / 4)...].firstIndex(of: lineFeed)
      {
        bytes.removeSubrange(...cut)
      }
      onChange()
    }
    try reader.readBriefly()
    guard bytes.count <= Alert.textLimit else { throw .dialect(.textTooLong) }
    let dialog = try job(alert(showing: String(decoding: bytes, as: UTF8.self)))
    return ClosureJob { presenter, finish in
      dialog.start(presenter, finish: finish)
      var isDue = false
      onChange = {
        guard bytes.count <= Alert.textLimit else { return finish(Exit(.dialect(.textTooLong))) }
        guard !isDue else { return }
        isDue = true
        // Reading a long text afresh takes a while, so it is done a few times a second.
        presenter.clock.schedule(after: .milliseconds(200)) {
          isDue = false
          try? dialog.content.update(to: alert(showing: String(decoding: bytes, as: UTF8.self)))
        }
      }
      // Reading from a terminal would stop a call that runs in the background.
      if isatty(STDIN_FILENO) == 0 { reader.start { $0.map { finish(Exit($0)) } } }
    }
  }

  private func alert(showing text: String) -> Alert {
    var alert = alert("")
    if flags.has("html") {
      alert.message = StyledText(markup: text, syntax: .html)
    } else {
      (alert.details, alert.foldsDetails) = (
        text.hasSuffix("\n") ? String(text.dropLast()) : text, false
      )
    }
    (alert.fields, alert.followsEnd) = (agreement, flags.has("auto-scroll"))
    return alert
  }
}
