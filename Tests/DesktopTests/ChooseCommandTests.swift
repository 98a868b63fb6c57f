import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct ChooseCommandTests {
  @Test(arguments: [
    (#"printf '\357\273\277caf\351\r\n\r\nb\n' | xalert choose f"#, "636166e90a"),
    (
      #"printf 'caf\350\ncaf\351\n' | xalert choose f --select "$(printf 'caf\351')""#,
      "636166e90a"
    ),
    (#"xalert choose f "$(printf 'caf\351')" "$(printf 'caf\350')""#, "636166e90a"),
    (#"printf '\377\376\351\0\r\0\n\0' | xalert choose f"#, "c3a90a"),
  ])
  func anItemIsPrintedAsItCameUnlessThatWasUTF16(command: String, hex: String) throws {
    let desktop = try XvfbDesktop.make()
    let program = try desktop.start(["sh", "-c", command + " | od -An -tx1 | tr -d ' \n'"])
    try desktop.click("OK")
    #expect(try program.wait().output == hex)
  }
}
