import Testing
import XAlertAccess
import XAlertTestSupport

/// What a reader may do to an alert, and which keys it sees.
@MainActor
struct ReaderTrustTests {
  let reader = Listener()
  var desktop: FakeDesktop { reader.desktop }

  @Test func aReaderWorksAForm() throws {
    let outcomes = desktop.showForm(
      .text("name"), .checkbox("news", label: "News"),
      .dropdown("size", items: [AlertItem("S"), AlertItem("L")]),
      .list("pets", AlertList(["Cat", "Cat", "Dog"], style: .check)))
    #expect(try reader.perform(.setValue("Ada"), on: "name"))
    #expect(try reader.perform(.selectText(1..<2), on: "name"))
    #expect(try reader.object("name").text?.selection == 1..<2)
    #expect(try reader.perform(.focus, on: "news") && reader.window.focus?.name == "News")
    #expect(try reader.perform(.activate, on: "news"))
    #expect(
      try reader.perform(.activate, on: "size") && reader.object("size").states.contains(.expanded))
    #expect(try reader.perform(.activateChild(1), on: "size"))
    #expect(try reader.perform(.activateChild(1), on: "pets"))
    #expect(try !reader.perform(.activateChild(3), on: "pets"))
    #expect(try reader.perform(.activate, on: "OK"))
    let values = try #require(outcomes.responses.first).fields
    #expect(values["name"]?.text == "Ada" && values["size"]?.selection?.items == ["L"])
    #expect(values["pets"]?.selection?.rows == [1])
  }

  @Test func aReaderOpensAQuietApprovalButCannotRunIt() throws {
    let outcomes = desktop.show(
      try Approval(["true"]), options: AlertOptions(settings: AlertSettings(mode: .quiet)))
    #expect(try reader.window.root.role == .notification)
    let card = try #require(reader.alert)
    #expect(try reader.perform(.activate, on: "Open") && !card.isOpen)
    #expect(try reader.window.focus?.name == "Deny" && !reader.perform(.activate, on: "Run"))
    #expect(outcomes.all.isEmpty)
  }

  @Test func contentOfOnesOwnIsPressedByItsFrame() throws {
    let outcomes = desktop.show(Probe("Own"))
    #expect(try reader.perform(.activate, on: "Done") && outcomes.responses == ["Own"])
  }

  @Test func theGuardAndADisabledButtonRefuse() throws {
    let outcomes = desktop.showForm(.text("name", isRequired: true))
    desktop.clock.advance(by: .milliseconds(100))
    #expect(reader.alert?.perform(.activate, on: "button-0") == false)
    #expect(reader.takeSentences() == [Phrase.pressAgain.text()])
    #expect(try !reader.perform(.activate, on: "OK") && outcomes.all.isEmpty)
  }

  @Test func aSensitiveAlertTakesNoAction() throws {
    let outcomes = desktop.showForm(.password("word"), .text("user"))
    for (action, name) in [
      (ReaderAction.activate, "OK"), (.setValue("x"), "word"), (.focus, "user"),
      (.activate, "word-reveal"),
    ] {
      #expect(try !reader.perform(action, on: name))
    }
    #expect(outcomes.all.isEmpty)
  }

  @Test func theKeysOfASecretAreNotShownButAReadersCommandsAre() {
    var privacy = KeyPrivacy()
    func shows(_ keysym: UInt32, _ text: String = "", state: UInt32 = 0) -> [Bool] {
      [true, false].map {
        let key = RawKey(
          isPress: $0, keysym: keysym, keycode: keysym & 0xFF, state: state, text: text)
        return privacy.shows(key, takesSecret: true)
      }
    }
    let (hidden, shown) = ([false, false], [true, true])
    #expect(shows(0x74, "t") == hidden && shows(0xFFB1, "1", state: 0x10) == hidden)
    #expect(shows(0xFE51) == hidden && shows(0xFFE1) == hidden, "a dead key and Shift")
    #expect(shows(0xFF8D) == shown && shows(0xFFAB, "+") == shown && shows(0xFF08) == shown)
    var insert = RawKey(isPress: true, keysym: 0xFF63, keycode: 118)
    _ = privacy.shows(insert, takesSecret: true)
    privacy.noteConsumed(insert)
    #expect(shows(0x74, "t") == shown)
    insert.isPress = false
    _ = privacy.shows(insert, takesSecret: true)
    #expect(shows(0x74, "t") == hidden)
  }

  @Test func aReaderTakesAwayTheGrabButNotTheKeys() {
    var policy = KeyboardPolicy()
    let events: [KeyboardPolicy.Event] = [
      .wanted(isInView: true), .grabbed, .grabHarms(true), .tick, .key, .lost, .grabbed,
      .grabHarms(false),
    ]
    let effects = events.map { policy.handle($0, at: .seconds(1)) }
    #expect(effects == [.grab, nil, .ungrab, nil, nil, .grab, .ungrab, .grab] && policy.hasKeys)
  }
}
