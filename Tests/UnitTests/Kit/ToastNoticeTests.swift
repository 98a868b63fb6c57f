import Testing
import XAlertKit

struct ToastNoticeTests {
  let gnome: Set<String> = ["actions", "body", "body-markup"]

  func notice(_ toast: Toast, _ capabilities: Set<String>, timeout: Duration? = nil) -> ToastNotice
  {
    ToastNotice(toast, timeout: timeout, isCritical: false, capabilities: capabilities)
  }

  @Test func textStaysLiteralOnEveryKindOfServer() {
    let toast = Toast("<b>A</b>\u{1B}[1m", message: "<i>1</i> &amp;\0 2")
    #expect(notice(toast, gnome).summary == "<b>A</b>")
    #expect(notice(toast, gnome).body == "&lt;i&gt;1&lt;/i&gt; &amp;amp; 2")
    #expect(notice(toast, ["body"]).body == "<i>1</i> &amp; 2")
    #expect(notice(toast, []).summary == "<b>A</b>: <i>1</i> &amp; 2")
  }

  @Test func stylesAndLinksGoAsFarAsTheServerCan() {
    var toast = Toast("")
    toast.message = StyledText(markup: #"<b>See</b> <a href='https://e.org/?a&amp;"'>it</a>."#)
    #expect(
      notice(toast, gnome.union(["body-hyperlinks"])).body
        == #"<b>See</b> <a href="https://e.org/?a&amp;&quot;">it</a>."#)
    #expect(notice(toast, gnome).body == "<b>See</b> it (https://e.org/?a&amp;&quot;).")
    #expect(notice(toast, ["body"]).body == #"See it (https://e.org/?a&")."#)
  }

  @Test func spansThatMakeNoSenseLoseNoText() {
    var toast = Toast("")
    toast.message = StyledText(
      "año", spans: [.init(.bold, range: -3..<90), .init(.code, range: 2..<2)])
    #expect(notice(toast, ["body"]).body == "año")
  }

  @Test func aButtonKeepsItsKeyWhenAnotherIsDisabled() {
    var toast = Toast("", buttons: [AlertButton("One"), AlertButton("Two")], progress: 0.416)
    (toast.buttons[0].isEnabled, toast.isClickable) = (false, true)
    #expect(notice(toast, gnome).actions == ["1", "Two", "default", ""])
    #expect(notice(toast, gnome).body == "42%")
  }

  @Test func onlyAShortToastWithNoButtonsIsLeftToTheServer() {
    #expect(notice(Toast("A"), gnome, timeout: .seconds(5)).expiry == .seconds(5))
    #expect(notice(Toast("A"), gnome, timeout: .seconds(60)).expiry == nil)
    #expect(notice(Toast("A", buttons: [.ok()]), gnome, timeout: .seconds(2)).expiry == nil)
  }
}
