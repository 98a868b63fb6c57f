import Testing
import XAlertCairo
import XAlertTestSupport

/// Input that cannot be shown whole is refused in one line, and never looks like an answer.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct InputLimitTests {
  @Test(
    arguments: [
      ("zenity --text-info", 255), ("zenity --text-info --editable", 255),
      ("zenity --list --column A", 255), ("choose T", 64), ("xmessage -file -", 1),
      ("kdialog --textbox /dev/stdin", 255), ("message T --details -", 64), ("show -", 64),
    ] as [(String, Int32)])
  func endlessOrUnreadableInputIsRefused(command: String, status: Int32) throws {
    let desktop = try XvfbDesktop.make()
    let line = "yes \(String(repeating: "y", count: 999)) 2> /dev/null |"
    for (source, cause) in [("< /dev/zero", "limit"), (line, "limit"), ("< /", "cannot read")] {
      let result = try desktop.run(["sh", "-c", "\(source) xalert \(command)"])
      #expect(result.status == status && result.output.isEmpty, "\(source)")
      #expect(result.errors.contains(cause) && result.errors.count { $0 == "\n" } == 1)
    }
  }

  @Test(arguments: [#""ok": "%""#, #""buttons": ["%"]"#, #""id": "%""#])
  func aLabelOrAnIdHasALimit(member: String) throws {
    let scratch = try Scratch()
    for (length, status) in [(262_144, 0), (262_145, 64), (1 << 20, 64)] {
      let json = "{\"title\": \"T\", \(member)}".split(separator: "%")
        .joined(separator: String(repeating: "a", count: length))
      let result = try RunningProgram.xalert(
        ["show", "-", "--render", scratch["a.png"]], input: Array(json.utf8))
      #expect(result.status == status && result.errors.contains("256 KiB") == (status != 0))
    }
  }

  @Test func aTableHasALimitOnItsColumns() throws {
    let result = try RunningProgram.xalert(
      ["zenity", "--list", "cell"] + Array(repeating: "--column=A", count: 1001))
    #expect(result.status == 255 && result.errors.contains("1001 columns"))
  }

  @Test func aListOfFamiliesIsCutAndKeepsItsSize() {
    let font = FontName(String(repeating: "a,", count: 5000) + " 12")
    #expect(font.family == String(repeating: "a,", count: 512) && font.size == 16)
  }

  @Test func tabsPastTheLimitOfALineAreSpaces() throws {
    let scratch = try Scratch()
    let pictures = try ["\t", " "].map { gap in
      let text = "a" + String(repeating: "\t", count: 128) + String(repeating: gap, count: 9) + "b"
      try RunningProgram.xalert(["message", "T", text, "--render", scratch["a.png"]])
      return try scratch.read("a.png")
    }
    #expect(pictures[0] == pictures[1])
  }
}
