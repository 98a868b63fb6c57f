import Testing
import XAlertTestSupport

/// Dialogs that belong to another window, and the other hints of the dialects.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct ParentWindowTests {
  private let place = Rect(x: 400, y: 300, width: 600, height: 440)

  private func properties(_ names: String..., of window: UInt, on desktop: XvfbDesktop) throws
    -> String
  {
    try desktop.run(["xprop", "-id", String(window)] + names).output
  }

  private func expectCentred(on parent: UInt, _ desktop: XvfbDesktop) throws {
    let facts = try desktop.run(["xwininfo", "-id", String(parent)]).output.split(separator: "\n")
    let numbers = facts.filter { $0.contains("Absolute") }.compactMap {
      $0.split(separator: " ").last.flatMap { Double($0) }
    }
    try #require(numbers.count == 2)
    let centre = try desktop.waitForAlert().frame.center
    #expect(abs(centre.x - numbers[0] - place.width / 2) <= 2)
    #expect(abs(centre.y - numbers[1] - place.height / 2) <= 2)
    let tie = try properties("WM_TRANSIENT_FOR", of: desktop.alertWindow(), on: desktop)
    #expect(tie.hasSuffix("0x\(String(parent, radix: 16))\n"))
  }

  @Test(arguments: [
    (#"xalert confirm Go --attach "$0""#, false),
    (#"xalert zenity --question --attach="$0" --modal"#, true),
    (#"WINDOWID=$0 xalert zenity --question --modal"#, true),
    (#"xalert kdialog --yesno Go --embed "$(printf %#x "$0")""#, true),
  ])
  func aDialogLiesOnItsParent(_ call: String, _ isModal: Bool) throws {
    let desktop = try XvfbDesktop.make()
    let neighbour = try Neighbour(on: desktop)
    _ = try desktop.startWindowManager("openbox", with: neighbour)
    let parent = neighbour.openWindow(place, color: 0x00FF00)
    try waitUntil("the parent has the focus") { neighbour.focus == parent }
    let run = try desktop.start(["sh", "-c", call, String(parent)])
    try expectCentred(on: parent, desktop)
    let state = try properties("_NET_WM_STATE", of: desktop.alertWindow(), on: desktop)
    #expect(state.contains("MODAL") == isModal)

    neighbour.close(parent)
    try desktop.xalert("press", call.contains("confirm") ? "OK" : "Yes").wait()
    #expect(try run.wait().status == 0)
  }

  @Test func swiftNamesAParent() throws {
    let desktop = try XvfbDesktop.make()
    let neighbour = try Neighbour(on: desktop)
    let parent = neighbour.openWindow(place, color: 0x00FF00)
    var options = AlertOptions()
    options.parentWindow = UInt32(parent)
    desktop.presenter.enqueue(Alert("Saved"), options: options)
    try withExtendedLifetime(neighbour) { try expectCentred(on: parent, desktop) }
  }

  @Test(arguments: ["hidden", "0x1234567", "99999999999999999999", "-1", "main", "", "0"])
  func aParentThatWillNotDoCountsAsNone(_ name: String) throws {
    let desktop = try XvfbDesktop.make()
    let neighbour = try Neighbour(on: desktop)
    let hidden = neighbour.openWindow(place, color: 0)
    neighbour.setMapped(false, hidden)
    let run = try desktop.xalert(
      "confirm", "Go", "--attach=" + (name == "hidden" ? String(hidden) : name))
    let frame = try desktop.waitForAlert().frame
    #expect(try abs(frame.center.x - Double(desktop.screenshot().width) / 2) <= 1)
    #expect(
      try properties("WM_TRANSIENT_FOR", of: desktop.alertWindow(), on: desktop).contains(
        "not found"))
    try desktop.click("OK")
    #expect(try run.wait().status == 0)
    neighbour.close(hidden)
  }

  @Test func zenityNamesItsWindowAndGivesItAnIconAndAHeight() throws {
    let (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    try desktop.paintWallpaper()
    try desktop.screenshot().cropped(to: Rect(x: 0, y: 0, width: 8, height: 8)).write(
      to: scratch["icon.png"])
    let flags = [
      "--height=650", "--class=Backup", "--name=disks", "--window-icon=" + scratch["icon.png"],
    ]
    try desktop.start(
      [Project.program(), "zenity", "--list", "--column=A"] + flags + (1...90).map(String.init))
    let alert = try desktop.waitForAlert()
    #expect(alert.frame.height == 650)
    #expect(try alert.control("items").frame.height > 400)
    let found = try desktop.windows("--classname", "^disks$")
    let hints = try desktop.run([
      "xprop", "-id", String(#require(found.first)), "-f", "_NET_WM_ICON", "32x", " $0 $1 $2080",
      "_NET_WM_ICON", "WM_CLASS",
    ]).output
    #expect(hints.contains(#""disks", "Backup""#) && hints.contains("0x40 0x40 0xff4080c0"))
  }

  @Test(arguments: ["xmessage hi -geometry", "kdialog --msgbox hi --geometry"])
  func aGeometryGivesTheSizeAndThePlace(_ call: String) throws {
    let desktop = try XvfbDesktop.make(width: 1000, height: 700)
    for (geometry, x, y) in [
      ("=500x300+10+20", 10.0, 20.0), ("500X300-10-0", 490, 400), ("500x300+5000+-9", 500, 0),
    ] {
      let run = try desktop.start(["sh", "-c", "xalert \(call) \(geometry)"])
      #expect(try desktop.waitForAlert().frame == Rect(x: x, y: y, width: 500, height: 300))
      try desktop.xalert("dismiss").wait()
      try run.wait()
    }
  }

  @Test func kdialogPrintsItsWindowWhileThatIsOpen() throws {
    let desktop = try XvfbDesktop.make()
    let run = try desktop.xalert("kdialog", "--print-winid", "--msgbox", "hi")
    try desktop.waitForAlert()
    try waitUntil("the id was printed") { try run.output == "winId: \(desktop.alertWindow())\n" }
  }

  @Test(arguments: [
    ("zenity --question", "No", "Nein", 1), ("zenity --entry", "Cancel", "Abbrechen", 1),
    ("kdialog --yesno Go", "Yes", "Ja", 0),
    ("kdialog --warningcontinuecancel Go", "Continue", "Fortfahren", 0),
  ])
  func translatedButtonsKeepTheirEnglishNames(
    _ call: String, _ name: String, _ label: String, _ status: Int32
  ) throws {
    let desktop = try XvfbDesktop.make()
    let run = try desktop.start([
      "sh", "-c", "LANGUAGE= LC_ALL= LC_MESSAGES=de_DE.UTF-8 xalert " + call,
    ])
    #expect(try desktop.waitForAlert().control(label).role == .button)
    #expect(try desktop.xalert("press", name).wait().status == 0)
    #expect(try run.wait().status == status)
  }
}
