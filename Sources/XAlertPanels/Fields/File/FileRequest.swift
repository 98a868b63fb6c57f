import XAlertSupport

/// What a file picker asks for. Every front end describes its picker with one of these, and gets
/// the work that shows it from `job(options:environment:skipsWait:report:)` in `XAlertCommand`.
///
///     var request = FileRequest(.save, title: "Export")
///     (request.start, request.name) = ("~/Documents", "report.pdf")
///     request.filters = [FileFilter(parsing: "PDF | *.pdf")].compactMap { $0 }
///
/// The answer is one absolute path, or with `allowsSeveral` one or more.
package struct FileRequest: Sendable {
  package enum Mode: Sendable {
    /// A file that exists.
    case open
    /// A name in a folder that exists. The picker never makes or changes that file.
    case save
    /// A folder that exists.
    case folder
  }

  package var mode: Mode
  /// With `nil` or an empty one, the title says what the mode does, in the user's language.
  package var title: String?
  /// Whether several files or folders may be chosen. Saving takes no notice of it.
  package var allowsSeveral: Bool = false
  /// The first applies at the start. With none, every file shows.
  package var filters: [FileFilter] = []
  /// A folder to start in, or a file to start on, whose name saving then suggests. It may be
  /// relative, start with `~/` or be a `file://` address. With `nil` it is the working folder.
  package var start: SystemText?
  /// The name that saving suggests, in place of any in `start`.
  package var name: String?
  /// Whether saving over a file asks first.
  package var confirmsOverwrite: Bool = true
  /// Whether choosing a folder that does not exist makes it. One in `start` is then suggested.
  package var makesFolder: Bool = false
  /// Whether the answer is wanted as text, so that a path whose bytes are not is refused.
  package var needsText: Bool = false
  /// What ends a path in the output, or stands between two. A path that holds one is refused.
  package var separators: [SystemText] = []
  /// With `nil` it is Open, Save or Choose, in the user's language.
  package var acceptLabel: String?
  package var cancelLabel: String?
  /// Called when Escape or the close button ends the picker, which the outcome counts as Cancel.
  package var onEscape: @MainActor @Sendable () -> Void = {}

  package init(_ mode: Mode = .open, title: String? = nil) {
    (self.mode, self.title) = (mode, title)
  }

  package var takesSeveral: Bool { allowsSeveral && mode != .save }

  /// Why the output could not carry `path`.
  package func objection(to path: SystemText) -> String? {
    if needsText, !path.isText { return FileVerdict.notText(path) }
    // The end of a name may join the separator after it into an earlier one.
    let held = separators.first {
      !$0.isEmpty && path.appending($0).bytes.dropLast().holds($0.bytes)
    }
    return held.map {
      let name = FilePath.name(of: path)
      return $0 == "\n"
        ? FilePhrase.hasLineBreak.text(name) : FilePhrase.hasSeparator.text(name, $0.text)
    }
  }

  /// What stands around the files: the title and the buttons.
  package var alert: Alert {
    let (heading, verb): (FilePhrase, FilePhrase) =
      switch mode {
      case .open: (.open, .open)
      case .save: (.saveAs, .save)
      case .folder: (.chooseFolder, .choose)
      }
    return Alert(
      title.flatMap { $0.isEmpty ? nil : $0 } ?? heading.text(),
      buttons: [.cancel(cancelLabel), .ok(acceptLabel ?? verb.text())])
  }
}

extension ArraySlice<UInt8> {
  fileprivate func holds(_ part: [UInt8]) -> Bool {
    indices.contains { self[$0...].starts(with: part) }
  }
}
