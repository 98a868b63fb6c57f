import CXAlertGio
import Glibc
import XAlertKit
import XAlertSupport

/// The steps of a test that is to have a report. Each command leaves its own in a folder.
enum Journal {
  /// One command that drove an alert.
  struct Step {
    /// The test that it was part of, if that is known.
    var test: String?
    var command: String
    var status: Int32 = 0
    var seconds: Double = 0
    var complaint: String?
    /// What the alert said.
    var title: String?
    var text: String?
    /// PNG files in Base64. The last two come of a mismatch.
    var picture: String?
    var expected: String?
    var difference: String?
  }

  /// Names the folder.
  static let variable: String = "_XALERT_STEPS"

  /// The files' names put them in the order in which their steps began.
  static func add(_ step: Step, begunAt start: Duration, to folder: SystemText) {
    let json = JSON([
      "test": step.test.map(JSON.string), "command": .string(step.command),
      "status": .integer(Int(step.status)), "seconds": .number(step.seconds),
      "complaint": step.complaint.map(JSON.string), "title": step.title.map(JSON.string),
      "text": step.text.map(JSON.string), "picture": step.picture.map(JSON.string),
      "expected": step.expected.map(JSON.string), "difference": step.difference.map(JSON.string),
    ])
    mkdir(folder.cString, 0o700)
    let name = "/\(10_000_000_000_000_000 + Int(start.inSeconds * 1e6))-\(getpid())"
    do {
      try Files.write(Array(json.text.utf8), to: folder.appending(name))
    } catch {
      Output.warn(error)
    }
  }

  /// A step whose command was killed as it wrote is left out.
  static func read(_ folder: String) -> [Step] {
    Files.names(in: folder).sorted().compactMap { name in
      guard let bytes = try? Files.read(folder + "/" + name, limit: 1 << 28),
        let json = try? JSONParser.parse(String(decoding: bytes, as: UTF8.self)),
        let command = json["command"]?.string
      else { return nil }
      return Step(
        test: json["test"]?.string, command: command,
        status: Int32(truncatingIfNeeded: json["status"]?.integer ?? 0),
        seconds: json["seconds"]?.number ?? 0, complaint: json["complaint"]?.string,
        title: json["title"]?.string, text: json["text"]?.string, picture: json["picture"]?.string,
        expected: json["expected"]?.string, difference: json["difference"]?.string)
    }
  }

  static func base64(_ bytes: [UInt8]) -> String {
    SystemText(taking: g_base64_encode(bytes, gsize(bytes.count)))?.text ?? ""
  }
}
