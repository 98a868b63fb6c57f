import XAlertKit
import XAlertSupport

extension OptionSource {
  var standardInputReaders: [Option] {
    [Option.textFile, .codeFile, .diff, .details].filter { self[$0] == "-" }
  }

  /// Throws if two options for the texts rule each other out.
  func checkTextOptions() throws(AlertError) {
    if case let readers = standardInputReaders, readers.count > 1 {
      throw .command(.stdinReadTwice(readers[1])).about(name(of: readers[0]))
    }
    for (one, other) in [(Option.markup, Option.markdown), (.code, .codeFile)]
    where has(one) && has(other) {
      throw .command(.both(name(of: one), name(of: other)))
    }
  }

  /// A file's bytes are taken as they are, since its encoding and its line ends are part of it.
  func exactTexts(diffLimit: Int) throws(AlertError) -> (code: ExactText?, diff: ExactText?) {
    func read(_ option: Option, limit: Int) throws(AlertError) -> ExactText? {
      guard let path = raw(option) else { return nil }
      do { return ExactText(bytes: try Files.read(path, limit: limit)) } catch {
        throw located(error)
      }
    }
    let code =
      try read(.codeFile, limit: Alert.textLimit) ?? raw(.code).map(ExactText.init(system:))
    return (code, try read(.diff, limit: diffLimit))
  }
}
