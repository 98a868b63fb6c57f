import AlertBus
import AlertNotifications
import TestSupport
import Testing

extension Notification {
  init(
    _ title: String, body: String = "", app: String = "app", replaces: UInt32 = 0,
    icon: String = "", actions: [String] = [], hints: [String: BusValue] = [:], timeout: Int = -1
  ) {
    self.init([
      .text(app), .number(Double(replaces)), .text(icon), .text(title), .text(body),
      .list(actions.map(BusValue.text)), .list(hints.map { .list([.text($0), $1]) }),
      .number(Double(timeout)),
    ])
  }
}

@MainActor
struct NotificationTests {
  func image(_ numbers: [Int], _ bytes: [UInt8]) -> BusValue {
    .list(numbers.map { .number(Double($0)) } + [.bytes(bytes)])
  }

  @Test func onlyTheBodyIsMarkup() {
    let toast = Notification("<b>T</b>", body: "<b>Tom & Jerry</b> 1 < 2 <i>open").toast
    #expect(toast.title == "<b>T</b>")
    #expect(toast.message.string == "Tom & Jerry 1 < 2 open")
    #expect(Notification("", app: "Mail").toast.title == "Mail")
  }

  @Test func actionsArePairs() {
    let notification = Notification(
      "T", actions: ["default", "Open", "a", "Reply", "", "", "b", "", "odd"])
    #expect(notification.toast.buttons.map(\.label) == ["Reply", "b"])
    #expect(notification.toast.isClickable)
    #expect([.click, .button(0), .button(1)].map(notification.key) == ["default", "a", "b"])
    #expect(Notification("T", actions: (0..<99).map(String.init)).toast.buttons.count == 8)
  }

  @Test func expiry() {
    #expect(Notification("T", actions: ["a", "A"]).toast.lifetime == .standard)
    #expect(Notification("T", timeout: 0).toast.lifetime == .unlimited)
    #expect(Notification("T", timeout: 1500).toast.lifetime == .limited(.milliseconds(1500)))
    for urgency in [BusValue.number(2), .text("2"), .text("critical")] {
      #expect(
        Notification("T", hints: ["urgency": urgency], timeout: 9).toast.lifetime == .unlimited)
    }
  }

  @Test func valuesOfAnyTypeAreReadOrSkipped() {
    let cases: [(BusValue, Double?)] = [
      (.number(50), 0.5), (.text("25"), 0.25), (.number(150), 1), (.number(-1), nil),
      (.number(.nan), nil), (.text("inf"), nil), (.list([]), nil),
    ]
    for (value, share) in cases {
      #expect(Notification("T", hints: ["value": value]).toast.progress == share)
    }
  }

  @Test func rawPixelsMayHavePaddingButNoneOnTheLastRow() {
    let data = image([1, 2, 4, 0, 8, 3], [1, 2, 3, 99, 4, 5, 6])
    #expect(
      Notification("T", icon: "info", hints: ["image-data": data]).toast.icon
        == .image(.pixels(width: 1, height: 2, rgba: [1, 2, 3, 255, 4, 5, 6, 255])))
  }

  @Test func whatIsInvisibleDoesNotTintAThumbnail() {
    let pixels = [[UInt8]](repeating: [200, 0, 0, 255, 0, 200, 0, 0], count: 128).flatMap { $0 }
    let icon = Notification("T", hints: ["image-data": image([256, 1, 1024, 1, 8, 4], pixels)])
      .toast.icon
    let red = [[UInt8]](repeating: [200, 0, 0, 127], count: 128).flatMap { $0 }
    #expect(icon == .image(.pixels(width: 128, height: 1, rgba: red)))
  }

  @Test func criticalWithNoPictureGetsTheWarningIcon() {
    #expect(Notification("T", hints: ["urgency": .number(2)]).toast.icon == .warning)
    #expect(Notification("T", hints: ["urgency": .number(0)]).urgency == .low)
    #expect(Notification("T").toast.icon == nil)
  }

  @Test func aLargePictureIsKeptSmall() {
    let pixels = [[UInt8]](repeating: [9, 8, 7, 128], count: 300 * 150).flatMap { $0 }
    let icon = Notification("T", hints: ["icon_data": image([300, 150, 1200, 1, 8, 4], pixels)])
      .toast.icon
    let isScaled = icon == .image(.pixels(width: 128, height: 64, rgba: Array(pixels[..<32768])))
    #expect(isScaled)
  }

  @Test(arguments: [
    [2, 2, 8, 1, 8, 4], [0, 1, 4, 1, 8, 4], [-1, 1, 4, 1, 8, 4], [1, 1, -4, 1, 8, 4],
    [1, 1, 4, 1, 16, 4], [1, 1, 4, 1, 8, 9], [1, 1, 4, 1, 8],
    [0x7FFF_FFFF, 0x7FFF_FFFF, 0x7FFF_FFFF, 1, 8, 4],
  ])
  func badPixelsGiveWayToTheNextPicture(numbers: [Int]) {
    let hints = [
      "image-data": image(numbers, [UInt8](repeating: 0, count: 15)),
      "image-path": .text("/dev/zero"),
    ]
    #expect(Notification("T", icon: "dialog-error", hints: hints).toast.icon == .error)
  }

  @Test func aPathComesBeforeTheAppsIcon() throws {
    let scratch = try Scratch()
    let path = try scratch.write("a b.png", "")
    let hints: [String: BusValue] = ["image-path": .text("file://\(scratch.path)/a%20b.png")]
    #expect(Notification("T", icon: "mail", hints: hints).toast.icon == .image(.file(path)))
    #expect(Notification("T", icon: "mail").toast.icon == .image(.named("mail")))
  }

  @Test func noHintLosesTheMessage() throws {
    var random = SeededRandom(seed: 6)
    func value(depth: Int = 0) -> BusValue {
      switch random.below(depth > 1 ? 4 : 6) {
      case 0: .number(random.pick([0, 1, 2, 3, 4, 8, -1, 1e19, .infinity, 0.5]))
      case 1: .text(random.pick(["", "2", "true", "file://", "/", "file://%"]))
      case 2: .bytes([UInt8](repeating: 7, count: random.below(40)))
      case 3: .other
      case 4: .list((0..<random.below(8)).map { _ in value(depth: depth + 1) })
      default: image((0..<6).map { _ in random.pick([1, 2, 3, 4, 8]) }, Array(0..<99))
      }
    }
    let keys = ["urgency", "value", "image-data", "image-path", "transient", "x-dunst-stack-tag"]
    for _ in 0..<1000 {
      let hints = BusValue.list(keys.map { .list([.text($0), value()]) } + [value()])
      let toast = Notification([
        value(), value(), value(), .text("T"), .text("B"), value(), hints, value(),
      ]).toast
      try toast.validate()
      #expect((toast.title, toast.message.string) == ("T", "B"))
    }
  }
}
