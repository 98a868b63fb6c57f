import Glibc
import Synchronization
import XAlertHarness
import XAlertSupport

/// A program that a test started. It is killed if it outlives this object, its desktop or the test's
/// process.
@MainActor
public final class RunningProgram {
  /// How a program ended.
  public struct Result: Equatable, Sendable {
    /// Its exit status, or 128 plus the signal that ended it.
    public let status: Int32
    /// What it wrote to stdout.
    public let output: String
    /// What it wrote to stderr.
    public let errors: String
  }

  /// How the last few programs ended, for the report of a test that fails.
  nonisolated package static let recentEndings: Mutex<[String]> = Mutex([])

  /// Ends what is left when this process does.
  private static let keeper: Keeper? = try? Keeper()

  /// Its process id.
  public let id: Int32
  /// Its status, once it has ended.
  public private(set) var status: Int32?
  private let name: String
  private let files: [UnsafeMutablePointer<FILE>]

  /// Starts `arguments[0]` from `PATH`, with only these variables. `input` is its stdin.
  package convenience init(
    _ arguments: [String], environment: [String: String], input: [UInt8] = []
  )
    throws(TestFailure)
  {
    // Files, not pipes, so that the program never blocks on a test that is not reading.
    let files = (0..<3).compactMap { _ in tmpfile() }
    guard files.count == 3 else {
      throw TestFailure("cannot make a temporary file: \(systemError)")
    }
    for file in files { _ = fcntl(fileno(file), F_SETFD, FD_CLOEXEC) }
    pwrite(fileno(files[0]), input, input.count, 0)
    let standard: [Int32: Int32?] = [0: fileno(files[0]), 1: fileno(files[1]), 2: fileno(files[2])]
    let marked = Environment(environment.merging(RunningProgram.keeper?.mark ?? [:]) { $1 })
    let process = try TestFailure.wrapping {
      try Subprocess(arguments, environment: marked, descriptors: standard, leadsGroup: true)
    }
    try self.init(process, name: arguments.joined(separator: " "), files: files)
  }

  /// Follows a process that leads its group. `files` are its three streams, or none.
  init(_ process: Subprocess, name: String, files: [UnsafeMutablePointer<FILE>] = [])
    throws(TestFailure)
  {
    (id, self.name, self.files) = (process.id, name, files)
    try TestFailure.wrapping { try process.onExit { [weak self] in self?.didEnd(with: $0) } }
  }

  isolated deinit {
    kill()
    for file in files { fclose(file) }
  }

  /// What it has written to stdout so far.
  public var output: String { contents(of: 1) }
  /// What it has written to stderr so far.
  public var errors: String { contents(of: 2) }

  /// Sends a signal, unless the program has ended.
  package func signal(_ number: Int32) {
    if status == nil { Glibc.kill(id, number) }
  }

  /// Waits for the program to end.
  @discardableResult
  public func wait(timeout: Duration = .seconds(30), file: String = #filePath, line: Int = #line)
    throws -> Result
  {
    try waitUntil(
      "'\(name)' ended. Its errors: \(errors)", timeout: timeout, file: file, line: line
    ) { status != nil }
    return Result(status: status ?? -1, output: output, errors: errors)
  }

  /// Ends the program and the rest of its process group.
  package func kill() {
    if status == nil { Glibc.kill(-id, SIGKILL) }
  }

  private func didEnd(with status: Int32) {
    self.status = status
    let ending =
      "'\(name.prefix(200))' ended with status \(status). Its errors: \(errors.suffix(4000))"
    RunningProgram.recentEndings.withLock { $0 = $0.suffix(3) + [ending] }
  }

  private func contents(of stream: Int) -> String {
    guard let file = files.dropFirst(stream).first else { return "" }
    var facts = stat()
    fstat(fileno(file), &facts)
    var bytes = [UInt8](repeating: 0, count: facts.st_size)
    let count = pread(fileno(file), &bytes, bytes.count, 0)
    return String(decoding: bytes.prefix(max(0, count)), as: UTF8.self)
  }
}
