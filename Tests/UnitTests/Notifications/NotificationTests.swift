import Testing
import XAlertBus
import XAlertNotifications
import XAlertTestSupport

extension Notification {
  @MainActor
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

  @Test func aPathIsReadOnArrivalOrGivesWayToTheAppsIcon() throws {
    let (scratch, desktop) = (try Scratch(), FakeDesktop.make())
    desktop.presenter.notify(Toast("T"))
    try desktop.picture().cropped(to: Rect(x: 99, y: 9, width: 1, height: 1))
      .write(to: scratch["a b.png"])
    let hints: [String: BusValue] = ["image-path": .text("file://\(scratch.path)/a%20b.png")]
    let toast = Notification("T", icon: "mail", hints: hints).toast
    #expect(toast.icon == .image(.pixels(width: 1, height: 1, rgba: [255, 255, 255, 255])))
    #expect(toast.sender?.icons == [.image(.named("mail"))])
    try scratch.write("a b.png", "damaged")
    #expect(Notification("T", icon: "mail", hints: hints).toast.icon == .image(.named("mail")))
  }

  @Test func aDesktopEntryGivesTheNameAndTheIcon() throws {
    let scratch = try Scratch()
    try scratch.write(
      "applications/org.a.mail.desktop", "[Desktop Entry]\nName=Mail\nName[tlh]=QIn\nIcon=lock\n")
    func toast(_ id: String, icon: String = "") -> Toast {
      let hints = BusValue.list([.list([.text("desktop-entry"), .text(id)])])
      return Notification(
        [.text("mailer"), .other, .text(icon), .text("T"), .other, .other, hints],
        environment: ["XDG_DATA_HOME": scratch.path]
      ).toast
    }
    for id in ["org.a.mail", "org.a.Mail.desktop"] {
      #expect(toast(id).sender?.name == "Mail" && toast(id).icon == .lock)
    }
    #expect(toast("org.a.mail", icon: "info").sender?.icons == [.lock])
    #expect(toast("org.a.mail", icon: "lock").sender?.icons == [])
    #expect(toast("../applications/org.a.mail").sender?.name == "mailer")
  }

  @Test(arguments: [
    ("<html><body><p>One</p>\n<p>Two <b>b</b></p></body></html>", "One\n\nTwo b"),
    ("Due:<ul><li>a<li>b</ul>", "Due:\n\n• a\n• b"), ("<div>a</div><div>b</div>", "a\nb"),
    ("<b>a</b>\nb", "a\nb"), ("Use <p> here\nnow", "Use <p> here\nnow"),
    ("No <script>x</script>", "No <script>x</script>"),
  ])
  func blocksOfHTMLBecomeText(body: String, text: String) {
    #expect(Notification("T", body: body).toast.message.string == text)
  }

  @Test(arguments: [9, 12, 40, 400]) func aLongBodyShowsEightLines(count: Int) throws {
    func height(lines: Int, of line: String = "line") throws -> Int {
      let desktop = FakeDesktop.make()
      let body = Array(repeating: line, count: lines).joined(separator: "\n")
      desktop.presenter.notify(Notification("T", body: body).toast)
      return try desktop.picture().height
    }
    let eight = try height(lines: 8)
    #expect(try height(lines: count) == eight && height(lines: 7) < eight)
    #expect(try height(lines: count, of: String(repeating: "word ", count: 25)) == eight)
  }

  @Test(
    arguments: [
      ("See https://a.example/log.", ["https://a.example/log"]),
      (
        "(HTTP://a.example/x_(y)), or [www.b.example]",
        ["HTTP://a.example/x_(y)", "https://www.b.example"]
      ),
      ("<https://a.example/?a=1&b=é>。", ["https://a.example/?a=1&b=é"]),
      (
        "https://a.example\u{202E}gro.b/ mailto:a@b.example!",
        ["https://a.example", "mailto:a@b.example"]
      ),
      ("https://. www. /var/www.old awww.no file:///etc javascript:x", []),
    ] as [(String, [String])])
  func plainAddressesAreLinks(text: String, links: [String]) {
    let linked = StyledText(text).linkingAddresses
    #expect(linked.links == links && linked.string == text)
  }

  @Test func aClickOnAnAddressOpensItAndALinkKeepsItsOwn() throws {
    let desktop = FakeDesktop.make()
    desktop.presenter.notify(Toast("", message: "https://a.example/log"))
    try desktop.click(at: Point(x: 60, y: 24))
    #expect(try desktop.readyWindow().openedLinks == ["https://a.example/log"])
    let marked = StyledText(markup: "<a href='https://b.example'>https://a.example</a>")
    #expect(marked.linkingAddresses == marked)
  }

  @Test func aLongWordIsBrokenAsAShortOneIs() throws {
    func picture(_ count: Int) throws -> Picture {
      let desktop = FakeDesktop.make()
      desktop.presenter.notify(Toast("T", message: String(repeating: "n", count: count)))
      return try desktop.picture()
    }
    let isSame = try picture(500) == picture(16_000)
    #expect(isSame)
  }

  @Test func pictures() throws {
    let volume: [String: BusValue] = ["value": .number(64), "x-dunst-stack-tag": .text("volume")]
    var mail = Notification("2 new messages", body: "In Inbox", app: "Mail", icon: "info").toast
    mail.sender?.count = 2
    mail.sender?.waiting = 3
    mail.accent = Color(hex: 0xC026D3)
    let toasts = [
      "marks": mail, "compact": Notification("Volume", icon: "info", hints: volume).toast,
      "compact-titled": Notification("Brightness 64%", hints: volume).toast,
    ]
    for (name, toast) in toasts {
      let desktop = FakeDesktop.make()
      desktop.presenter.notify(toast)
      try desktop.picture().assertMatches("toast-\(name)", tolerance: 8)
    }
    #expect(!Notification("Copying", body: "a.txt", hints: volume).toast.isCompact)
    let value: [String: BusValue] = ["value": .number(64)]
    #expect(Notification("Volume", body: "64%", hints: value).toast.isCompact)
    #expect(!Notification("Fetching debian-13.iso", hints: value).toast.isCompact)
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
