import Glibc
import Testing
import XAlertTestSupport

/// The links, and the calls that go through them to the real programs.
@MainActor
struct HandOverTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try RunningProgram.xalert(["link", scratch["deep/links"]])
  }

  private func run(_ words: [String], path: [String]) throws -> RunningProgram.Result {
    try RunningProgram(
      [scratch["deep/links/" + words[0]]] + words.dropFirst(),
      environment: ["PATH": path.map { scratch[$0] }.joined(separator: ":")],
      input: Array("piped\n".utf8)
    ).wait()
  }

  @Test func theRealProgramGetsTheWholeCall() throws {
    let words = ["zenity", "--text-info", "--title", "a b", "--url=file:///notes.html"]
    let script = "#!/bin/sh\nread line; printf '%s,' \"$line\" \"$@\"; exit 42\n"
    try scratch.write("real/" + words[0], script, executable: true)
    let result = try run(words, path: ["deep/links", "missing", "real"])
    #expect(result.status == 42)
    #expect(result.output == (["piped"] + words.dropFirst()).map { $0 + "," }.joined())
  }

  @Test func aCallNeverComesBackToUsForEver() throws {
    let wrapper = "#!/bin/sh\nexec '\(Project.program())' zenity \"$@\"\n"
    try scratch.write("wrapper/zenity", wrapper, executable: true)
    let result = try run(
      ["zenity", "--text-info", "--url=file:///a"], path: ["deep/links", "wrapper", "deep/links"])
    #expect(result.status == 255)
    #expect(result.errors.contains("--url needs the real zenity"))
  }

  @Test func linkOverwritesNothing() throws {
    let again = try RunningProgram.xalert(["link", scratch["deep/links"]])
    #expect((again.status, again.output) == (0, ""))

    try scratch.write("bin/zenity", "mine")
    symlink("nowhere", scratch["bin/kdialog"])
    let result = try RunningProgram.xalert(["link", scratch["bin"]])
    #expect(result.status == 1)
    #expect(result.errors.contains("zenity, kdialog"))
    #expect(try scratch.read("bin/zenity") == Array("mine".utf8))
    #expect(access(scratch["bin/kdialog"], F_OK) != 0)
    #expect(access(scratch["bin/ssh-askpass"], X_OK) == 0)
  }
}
