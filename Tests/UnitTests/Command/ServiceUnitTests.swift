import Testing
import XAlertCommand
import XAlertSupport

struct ServiceUnitTests {
  static let service = "0::/system.slice/backup.service\n"
  static let terminal = "0::/user.slice/user-1000.slice/user@1000.service/app.slice/vte-1.scope\n"

  @Test(
    arguments: [
      (["INVOCATION_ID": "1", "SYSTEMD_EXEC_PID": "7"], service, false, true),
      (["INVOCATION_ID": "1"], "0::/\n", false, true),
      (["INVOCATION_ID": "1", "SYSTEMD_EXEC_PID": "2"], service, false, false),
      ([:], service, false, false), (["ACTION": "add", "DEVPATH": "/d"], "", false, true),
      ([:], "0::/system.slice/systemd-udevd.service/udev\n", false, true),
      (["INVOCATION_ID": "1"], service, true, nil), (["INVOCATION_ID": "1"], terminal, false, nil),
      ([:], "0::/\n", false, nil),
    ] as [([String: String], String, Bool, Bool?)])
  func onlyAUnitThatEndsWithTheCommandIsBrief(
    variables: [String: String], groups: String, hasTerminal: Bool, isBrief: Bool?
  ) {
    let unit = ServiceUnit(
      Environment(variables), groups: groups, hasTerminal: hasTerminal, lineage: [9, 7])
    #expect(unit?.isBrief == isBrief)
  }
}
