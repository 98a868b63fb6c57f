import Dispatch
import Glibc
import XAlertKit
import XAlertSupport

/// The program of `--validate`. Each run is the `ChildGroup`, so none outlives this process.
struct ValidatorProgram {
  private static let outputLimit: Int = 1 << 20

  private let name: SystemText

  /// - Throws: If there is no such program, before the user has filled anything in.
  init(_ name: SystemText) throws(AlertError) {
    guard !Subprocess.candidates(for: name).isEmpty else {
      throw .command(.notAProgram(name.text)).about(Command.validate.flag)
    }
    self.name = name
  }

  /// Gives the program `input`, and returns what it has against that. Cancelling kills it.
  @MainActor
  func judge(_ input: [UInt8]) async throws -> [String: String] {
    try Task.checkCancellation()
    let (child, output) = try start(feeding: input)
    var printed = ""
    let reader = LineReader(descriptor: output, skipsLongLines: true) { line in
      if printed.utf8.count < ValidatorProgram.outputLimit { printed += line + "\n" }
    }
    reader.start { _ in }
    let status: Int32 = try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { continuation in
        do {
          try child.onExit { status in
            if ChildGroup.id == child.id { ChildGroup.id = 0 }
            continuation.resume(returning: status)
          }
        } catch { continuation.resume(throwing: error) }
      }
    } onCancel: {
      kill(-child.id, SIGKILL)
    }
    // What it has left running in the background may hold the pipe open for good.
    reader.finishAndClose()
    return status == 0 ? [:] : try verdict(in: printed.trimmed, status: status)
  }

  @MainActor
  private func start(feeding input: [UInt8]) throws(AlertError) -> (Subprocess, output: Int32) {
    let (feed, output) = (try Pipe(), try Pipe())
    defer { for end in [feed.readEnd, output.writeEnd] { close(end) } }
    // A program that never reads must not hold up the panel.
    DispatchQueue(label: "xalert.validator").async {
      Output(descriptor: feed.writeEnd).write(input)
      close(feed.writeEnd)
    }
    do {
      let child = try Subprocess(
        [name], descriptors: [STDIN_FILENO: feed.readEnd, STDOUT_FILENO: output.writeEnd],
        leadsGroup: true)
      ChildGroup.id = child.id
      Signals.endChildGroupOnCrash()
      return (child, output.readEnd)
    } catch {
      close(output.readEnd)
      throw error
    }
  }

  /// A refusal always has something to show. The form says why a run gave no verdict.
  private func verdict(in printed: String, status: Int32) throws(AlertError) -> [String: String] {
    // A shell gives these two for a command that it could not run.
    guard status < 126 || (status == 255 && !printed.isEmpty) else {
      let ending =
        status > 128 && status < 193
        ? "died of signal \(status - 128)" : "ended with status \(status)"
      throw .invalid("'\(name)' \(ending)")
    }
    guard printed.hasPrefix("{") else { return ["": String(printed.prefix(1000))] }
    guard let members = (try? JSONParser.parse(printed))?.members else {
      throw .invalid("'\(name)' printed something that is not valid JSON")
    }
    let errors = members.compactMap { member -> (String, String)? in
      // `true` or an object refuses too, though it gives no words to show.
      let words = (member.value.array ?? [member.value]).compactMap { try? $0.word() }
      let message = words.joined(separator: "\n")
      let refuses = member.value.bool == true || member.value.members != nil
      return message.trimmed.isEmpty ? (refuses ? (member.key, "") : nil) : (member.key, message)
    }
    return errors.isEmpty ? ["": ""] : Dictionary(uniqueKeysWithValues: errors)
  }
}
