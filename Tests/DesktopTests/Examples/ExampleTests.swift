import Testing
import XAlertSupport
import XAlertTestSupport

/// Finds every shell example in the manual, and runs it as it is written. A program or a file
/// that a new example needs goes into `ExampleHome`.
@MainActor @Suite(.chosenByTag)
struct ExampleTests {
  @Test(arguments: CodeBlock.manualPages)
  func everyExampleRuns(on page: String) throws {
    let examples = try CodeBlock.all(on: page).filter { $0.script != nil }
    guard !examples.isEmpty else { return }
    let runner = try ExampleRunner()
    for example in examples {
      #expect(throws: Never.self, "\(example.place)\n\(example.text)") { try runner.run(example) }
    }
  }

  @Test func noCommandHidesInAnotherKindOfBlock() throws {
    let blocks = try CodeBlock.manualPages.flatMap(CodeBlock.all(on:))
    #expect(blocks.count { $0.script != nil } > 30)
    for block in blocks {
      #expect(block.hiddenCommands == [], "\(block.place) needs a fence of sh or console")
    }
  }

  @Test func everyBlockOfJSONParses() throws {
    for block in try CodeBlock.manualPages.flatMap(CodeBlock.all(on:))
    where block.language == "json" {
      #expect(throws: Never.self, "\(block.place)") { try JSONParser.parse(block.text) }
    }
  }

  @Test func aWrongExampleFails() throws {
    var runner = try ExampleRunner()
    let outside = try Scratch()
    let kept = try outside.write("kept", "text")
    func run(_ script: String) throws {
      try runner.run(CodeBlock(place: "", language: "sh", lines: [script]))
    }
    try run("xalert confirm Sure --ok Yes")
    for script in [
      "xalert confirm Sure --okay Yes || true", "xalert confrim Sure 2>/dev/null; true",
      "xalert confirm Sure --okay Yes &", "xalrt list | cat", "echo '{' | xalert show -",
      "xalert notify Hello --usr active", "make tset", "rm \(kept)", "echo >\(kept)",
    ] {
      #expect(throws: TestFailure.self, "\(script)") { try run(script) }
    }
    #expect(try outside.read("kept") == Array("text".utf8))
    runner.patience = .milliseconds(300)
    #expect(throws: TestFailure.self) { try run("tail -f /dev/null") }
  }

  @Test(arguments: [
    "Run:\n\n    xalert list", "```text\nmake test\n```", "```\nLANG=C zenity\n```",
    "- Run:\n\n  ```bash\n  anything\n  ```", "# Run\n    $ anything", "    anything --flag",
    "```console\nxalert list\n```",
  ])
  func aHiddenCommandIsFound(in markdown: String) {
    #expect(CodeBlock.all(in: markdown, named: "").flatMap(\.hiddenCommands).count == 1)
  }
}
