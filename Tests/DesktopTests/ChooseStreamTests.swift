import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

/// `choose` on a pipe that the test writes to.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct ChooseStreamTests {
  let desktop: XvfbDesktop
  let scratch: Scratch
  let writer: Int32

  init() throws {
    (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    mkfifo(scratch["pipe"], 0o600)
    writer = open(scratch["pipe"], O_RDWR | O_CLOEXEC)
  }

  private func choose(_ flags: String) throws -> RunningProgram {
    let program = try desktop.start([
      "sh", "-c", "exec xalert choose T \(flags) <\(scratch["pipe"])",
    ])
    _ = try desktop.waitForAlert()
    return program
  }

  private func write(_ text: String) { Output(descriptor: writer).write(text) }

  @Test func pickWaitsForItsItem() throws {
    defer { close(writer) }
    let program = try choose("--index")
    let pick = try desktop.start([Project.program(), "pick", "late"])
    write("early\n\n")
    try waitUntil("a row came") { try desktop.waitForAlert().control("items").value == "early" }
    write("late\n")
    #expect(try pick.wait().status == 0)
    try desktop.click("OK")
    #expect(try program.wait().output == "2\n")
  }

  @Test func theTimeoutRunsMeanwhile() throws {
    defer { close(writer) }
    #expect(try choose("--timeout 2").wait().status == 5)
  }

  @Test func aLateItemIsSelected() throws {
    defer { close(writer) }
    let program = try choose("--select b")
    write("a\nb\n")
    #expect(try desktop.run([Project.program(), "press", "OK"]).status == 0)
    #expect(try program.wait().output == "b\n")
  }

  @Test(arguments: [("", "\n", "nothing to choose"), ("--select b", "a\n", "not in the list")])
  func theEndMayRefuseTheList(flags: String, input: String, cause: String) throws {
    let program = try choose(flags)
    write(input)
    close(writer)
    let result = try program.wait()
    #expect(result.status == 64 && result.errors.contains(cause))
  }

  @Test(arguments: [
    ("", "new\n"), ("--index", "-1\tnew\n"),
    ("--index --json", #""items":["new"],"indexes":[-1]}"# + "\n"),
  ])
  func typedTextNeedsNoItems(flags: String, output: String) throws {
    let program = try choose("--allow-new " + flags)
    close(writer)
    try desktop.type("new")
    try desktop.key("Return")
    #expect(try program.wait().output.hasSuffix(output))
  }

  @Test func aTablesHeadingAndColumnsMayComeLate() throws {
    defer { close(writer) }
    let program = try choose("--table --header --hide 3 --button Edit --key f2=Edit")
    write("Name\tSize\r\nshort\r\n")
    try waitUntil("a row came") { try desktop.waitForAlert().control("items").value == "short" }
    write("secret\t1\tx\r\nlong\t2\tsecret\tlast\r\n")
    try desktop.type("2 last")
    try waitUntil("it matched") {
      try desktop.waitForAlert().control("items").value?.hasPrefix("long") == true
    }
    try desktop.key("F2")
    let result = try program.wait()
    #expect(result.status == 10 && result.output == "long\t2\tsecret\tlast\n")
  }

  @Test(arguments: ["\t\n", "\n"]) func aBlankHeadingCostsNoItem(heading: String) throws {
    defer { close(writer) }
    let program = try choose("--table --header --index")
    write(heading + "a\t1\nb\t2\n")
    #expect(try desktop.run([Project.program(), "press", "OK"]).status == 0)
    #expect(try program.wait().output == "1\n")
  }

  @Test func aToggleFindsAnAlertThatIsStillStarting() throws {
    defer { close(writer) }
    // Each waits a moment for its items, between looking for the other and opening.
    let line = "exec xalert choose T --id a --toggle <\(scratch["pipe"])"
    let programs = [try desktop.start(["sh", "-c", line]), try desktop.start(["sh", "-c", line])]
    for program in programs { #expect(try program.wait().status == 1) }
  }

  @Test func aColumnThatNeverComesIsRefused() throws {
    let program = try choose("--table --hide 3")
    write("a\tb\n")
    close(writer)
    #expect(try program.wait().status == 64)
  }

  @Test func zeroEndedItemsKeepTheirBytes() throws {
    defer { close(writer) }
    let program = try desktop.start([
      "sh", "-c", #"printf 'a\0caf\351\t\r\nb\0' | xalert choose T --null --table | od -An -tx1"#,
    ])
    try desktop.waitForAlert()
    try desktop.key("ctrl+j", "Return")
    #expect(try program.wait().output == " 63 61 66 e9 09 0d 0a 62 00\n")
  }
}
