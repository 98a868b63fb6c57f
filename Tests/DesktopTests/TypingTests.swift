import Testing
import XAlertTestSupport

/// Real keys and real clipboards, through the text field.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct TypingTests {
  let desktop: XvfbDesktop

  init() throws {
    desktop = try XvfbDesktop.make()
  }

  private func input(_ options: String...) throws -> RunningProgram {
    let program = try desktop.start([Project.program(), "input", "Name"] + options)
    try desktop.waitForAlert()
    return program
  }

  private func offer(_ text: String, in selection: String) throws {
    try desktop.start(["xclip", "-quiet", "-selection", selection], input: text)
    try waitUntil("xclip owns \(selection)") { try read(selection) == text }
  }

  private func read(_ selection: String) throws -> String {
    try desktop.run(["xclip", "-o", "-selection", selection]).output
  }

  @Test func deadKeysAndComposeMakeLetters() throws {
    try desktop.run(["setxkbmap", "us", "-variant", "intl", "-option", "compose:menu"])
    let program = try input()
    try desktop.key("dead_acute", "e", "dead_grave", "shift+a", "Multi_key", "s", "s", "Return")
    #expect(try program.wait().output == "éÀß\n")
  }

  @Test func aRussianLayoutTypesAndKeepsItsShortcuts() throws {
    try desktop.run(["setxkbmap", "ru,us"])
    let program = try input()
    try desktop.key(
      "Cyrillic_a", "ctrl+Cyrillic_ef", "Cyrillic_de", "shift+Cyrillic_a", "alt+Cyrillic_shcha")
    #expect(try program.wait().output == "дА\n")
  }

  @Test func aLayoutThatChangesMeanwhileIsFollowed() throws {
    let program = try input()
    try desktop.type("a")
    try waitUntil("the key arrived") { try desktop.waitForAlert().control("text").value == "a" }
    try desktop.run(["setxkbmap", "gr"])
    try desktop.key("Greek_lambda", "Return")
    #expect(try program.wait().output == "aλ\n")
  }

  @Test func bothClipboardsPasteAndANewlineDoesNotSubmit() throws {
    try offer("one\ntwo 👍\n", in: "clipboard")
    try offer("!", in: "primary")
    let program = try input()
    try desktop.key("ctrl+v")
    try waitUntil("the paste arrived") {
      try desktop.waitForAlert().control("text").value == "one two 👍"
    }
    try desktop.click(at: desktop.waitForAlert().control("text").frame.center, button: 2)
    try desktop.key("Return")
    #expect(try program.wait().output == "one two 👍!\n")
  }

  @Test func aPasteAtAButtonGoesToTheReason() throws {
    try offer("not today", in: "clipboard")
    let program = try desktop.xalert("confirm", "Deploy?", "--reason")
    try desktop.waitForAlert()
    try desktop.key("ctrl+v")
    try waitUntil("the paste arrived") {
      try desktop.waitForAlert().control("reason").value == "not today"
    }
    try desktop.key("Return")
    #expect(try program.wait().status == 1 && program.output == "not today\n")
  }

  @Test func aLargeTextGoesOutAndComesBackInPieces() throws {
    let text = String(repeating: "0123456789 é ", count: 30_000)
    try offer(text, in: "primary")
    let program = try input()
    try desktop.click(at: desktop.waitForAlert().control("text").frame.center, button: 2)
    try waitUntil("the paste arrived") { try desktop.waitForAlert().control("text").value != "" }
    try desktop.key("ctrl+a", "ctrl+x")
    try waitUntil("xclip read it") { try read("clipboard") == text }
    // Our own offer is sent in pieces, so this paste is read in pieces too.
    try desktop.key("ctrl+v")
    try waitUntil("it came back") { try desktop.waitForAlert().control("text").value != "" }
    try desktop.key("Return")
    let isSame = try program.wait().output == text + "\n"
    #expect(isSame)
  }

  @Test func controlCCopiesTheMessageForOtherPrograms() throws {
    try desktop.xalert("message", "Failed", "No space left.")
    try desktop.waitForAlert()
    try desktop.key("ctrl+c")
    try waitUntil("the message was copied") { try read("clipboard") == "Failed\nNo space left." }
  }

  @Test func aPasswordGoesToStdoutAndNowhereElse() throws {
    let program = try desktop.xalert("password", "Unlock")
    let plain = try desktop.panelPicture()
    try desktop.key("Caps_Lock")
    try waitUntil("Caps Lock is warned of") { try desktop.panelPicture() != plain }
    try desktop.key("Caps_Lock")
    try desktop.type("hunter2")
    try desktop.key("ctrl+a", "ctrl+c")
    #expect(try desktop.xalert("press", "OK").wait().status != 0)
    #expect(try !desktop.xalert("list", "--json").wait().output.contains("hunter"))
    #expect(try read("clipboard") + read("primary") == "")
    let limits = try desktop.run(["grep", "core file", "/proc/\(program.id)/limits"]).output
    #expect(limits.split(separator: " ")[4...5] == ["0", "0"])
    try desktop.key("Return")
    let result = try program.wait()
    #expect(result.output == "hunter2\n" && result.errors.isEmpty && result.status == 0)
  }

  @Test func chooseReadsWindowsLinesAndFiltersThem() throws {
    let program = try desktop.xalert(
      "choose", "Host", input: "\u{FEFF}alpha\r\n\r\nbeta\r\nbetter\r\n")
    try desktop.waitForAlert()
    try desktop.type("bet")
    try desktop.key("Down", "Return")
    #expect(try program.wait().output == "better\n")
  }

  @Test func aScriptCanNameATranslatedButtonInEnglish() throws {
    let program = try desktop.xalert(
      "confirm", "Weiter?", "--default", "Cancel", "--json", variables: ["LANGUAGE": "de"])
    try desktop.xalert("press", "Cancel").wait()
    #expect(try program.wait().output.contains(#""button":"Abbrechen""#))
  }
}
