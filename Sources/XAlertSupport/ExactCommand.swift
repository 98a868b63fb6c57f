import Glibc
import XAlertCore

/// A program as it was found, with its arguments and where and as whom it would run.
package struct ExactCommand: Equatable, Sendable {
  /// Tells one version of a file from another.
  private struct Version: Equatable {
    /// Its real path, its size and the time of its last edit, which outlast a restart.
    let lasting: [UInt8]
    /// Its device, its inode and the time of any change to that.
    let exact: [Int]

    init?(of path: SystemText) {
      var file = stat()
      guard let real = Files.resolved(path), stat(real.cString, &file) == 0 else { return nil }
      lasting = real.bytes + " \(file.st_size) \(file.st_mtim.tv_sec) \(file.st_mtim.tv_nsec)".utf8
      exact =
        [file.st_dev, file.st_ino].map { Int(truncatingIfNeeded: $0) }
        + [file.st_ctim.tv_sec, file.st_ctim.tv_nsec]
    }
  }

  private static let plainSigns: [UInt8] = Array("%+,-./:=@_".utf8)

  /// An absolute path.
  package let program: SystemText
  package let arguments: [SystemText]
  package let folder: SystemText
  /// The name of the user whom it would run as, or else their number.
  package let user: SystemText
  private let version: Version

  /// Looks the first of `words` up on `PATH`, once and for all.
  package init(_ words: [SystemText]) throws(AlertError) {
    guard !words.contains(where: { $0.bytes.contains(0) }) else {
      throw .invalid("an argument has a zero byte, which no program can be given; remove it")
    }
    guard let folder = SystemText.workingFolder else {
      throw .invalid("the working folder has gone; change to one that exists")
    }
    user =
      getpwuid(geteuid()).map { SystemText(cString: $0.pointee.pw_name) }
      ?? SystemText("\(geteuid())")
    let name = words.first ?? ""
    let found = Subprocess.candidates(for: name).first.map { path in
      guard !path.isAbsolute else { return path }
      return (folder == "/" ? "" : folder).appending("/").appending(path.after("./") ?? path)
    }
    guard let found, let version = Version(of: found) else {
      throw .invalid(
        "'\(name)' is no program that can be run; check PATH, or give the path of an executable file"
      )
    }
    (program, arguments, self.folder, self.version) = (
      found, Array(words.dropFirst()), folder, version
    )
  }

  /// As a shell would read it, so that no two commands have the same line.
  package var line: SystemText {
    ([program] + arguments).map(ExactCommand.quoted).joined(separator: " ")
  }

  /// Changes when the program's file does.
  package var stamp: [UInt8] { version.lasting }

  /// Throws unless the program's file and the working folder are still those that were found.
  package func checkUnchanged() throws(AlertError) {
    guard Version(of: program) == version else {
      throw .invalid("'\(program)' has changed since it was shown, and was not run; ask again")
    }
    guard SystemText.workingFolder == folder else {
      throw .invalid("the folder is no longer '\(folder)', so nothing was run; ask again")
    }
  }

  /// Runs it in this process's place, with the signals that this one was given. Returns why not.
  package func replaceProcess() -> AlertError {
    Signals.restore()
    Subprocess.replaceProcess(with: program, arguments: arguments)
    return .invalid("cannot run '\(program)': \(systemError); check the file and its interpreter")
  }

  private static func quoted(_ word: SystemText) -> SystemText {
    let (bytes, quote) = (word.bytes, UInt8(ascii: "'"))
    let isPlain = bytes.allSatisfy {
      $0 < 0x80 && isalnum(Int32($0)) != 0 || plainSigns.contains($0)
    }
    guard bytes.isEmpty || !isPlain else { return word }
    // Double quotes read better round an apostrophe, but only where nothing in them is special.
    if bytes.contains(quote), !bytes.contains(where: "\"$`\\!".utf8.contains) {
      return SystemText("\"").appending(word).appending("\"")
    }
    let inside = bytes.flatMap { $0 == quote ? Array(#"'\''"#.utf8) : [$0] }
    return SystemText(bytes: [quote] + inside + [quote])
  }
}
