import TestSupport
import Testing

@MainActor @Suite(.reportsPrograms)
struct SecondScreenTests {
  @Test func resourcesAreReadAndFollowedOnTheFirstScreen() throws {
    let host = try XvfbDesktop.make(width: 64, height: 64)
    let server = try host.start([
      "Xvfb", "-displayfd", "1", "-screen", "0", "64x64x24", "-screen", "1", "1280x800x24",
      "-nolisten", "tcp", "-noreset",
    ])
    defer { server.signal(15) }
    try waitUntil("Xvfb started") { server.output.hasSuffix("\n") }
    let second = ["DISPLAY": ":\(server.output.dropLast()).1"]
    func setDots(_ dots: Int) throws {
      try host.run(
        ["xrdb", "-nocpp", "-global", "-merge"], variables: second, input: "Xft.dpi: \(dots)\n")
    }
    func waitForWidth(_ width: Int) throws {
      try waitUntil("the window was \(width) wide") {
        try host.run(["xwininfo", "-name", "Hi"], variables: second).output.contains(
          "Width: \(width)")
      }
    }
    try setDots(144)
    try host.xalert("message", "Hi", "--mode=window", variables: second)
    try waitForWidth(600)
    try setDots(192)
    try waitForWidth(800)
  }
}
