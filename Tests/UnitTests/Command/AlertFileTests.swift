import Testing
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

@MainActor
struct AlertFileTests {
  /// This pins a stored format. Every later release must read it in the same way.
  static let sample = """
    {
      "title": "New user", "text": "Who is it <b>for</b>?", "markup": true, "icon": "question",
      "checkbox": "Add another", "id": "adduser", "level": "critical", "timeout": 30,
      "on-timeout": "Cancel", "max-wait": 60, "theme": "dark", "width": 420,
      "fields": [
        {"id": "name", "type": "text", "label": "Name", "value": "Zoë", "placeholder": "In full"},
        {"id": "secret", "type": "password", "label": "Password", "required": true},
        {"id": "admin", "type": "checkbox", "label": "Administrator", "value": true},
        {"id": "shell", "type": "choice", "items": ["sh", "zsh"], "value": "zsh"},
        {"id": "groups", "type": "choice", "items": ["a", "b", 3], "multiple": true, "value": [3]},
        {"id": "quota", "type": "slider", "min": 10, "max": 50, "step": 5, "value": 20}
      ],
      "buttons": [
        {"label": "Cancel", "role": "cancel"}, {"label": "Replace", "role": "destructive"},
        {"label": "Create", "default": true}
      ]
    }
    """

  let scratch: Scratch
  let desktop = FakeDesktop.make(size: Size(width: 1280, height: 1200))

  init() throws { scratch = try Scratch() }

  final class Ending {
    var exit: Exit?
  }

  @discardableResult
  func show(_ text: String, saving: Saving = .plain, _ flags: String...) throws -> Ending {
    let path = try scratch.write("alert.json", bytes: saving.bytes(of: text))
    guard case .show(let job) = try Parser().plan(["show", path] + flags, environment: [:]) else {
      throw TestFailure("nothing is shown")
    }
    let ending = Ending()
    job.start(desktop.presenter) { ending.exit = $0 }
    desktop.settle()
    return ending
  }

  @Test(arguments: [Saving.plain, .markedUTF8, .utf16Little]) func theSample(saving: Saving) throws
  {
    let ending = try show(Self.sample, saving: saving)
    #expect((desktop.top?.title, desktop.top?.text) == ("New user", "Who is it for?"))
    let options = try desktop.readyWindow().request.options
    #expect((options.id, options.level, options.timeout) == ("adduser", .critical, .seconds(30)))
    #expect((options.settings.theme, options.settings.width) == (.dark, 420))
    #expect(throws: TestFailure.self) { try desktop.press("Create") }
    try desktop.fill("pw", in: "secret")
    try desktop.press("Create")
    #expect(
      ending.exit
        == Exit(
          output:
            #"{"outcome":"accepted","button":"Create","button-id":"Create","shown":true,"fields":{"name":"Zoë","#
            + #""secret":"pw","admin":true,"shell":"zsh","groups":["3"],"quota":20},"#
            + #""checked":false}"# + "\n"))
  }

  @Test func keysMayBeSpeltInOtherWaysAndLeftOut() throws {
    let ending = try show(
      """
      {"Title": "T", "maxWait": "5", "NOW": "yes", "icon": null, // a note
       "Fields": [{"LABEL": "Name"}, {"id": 7, "Type": "Choice", "Options": ["a"],},],}
      """)
    try desktop.press("OK")
    #expect(ending.exit?.output.contains(#""fields":{"Name":"","7":null}"#) == true)
  }

  @Test(arguments: [("A", "A"), (" B ", "b")]) func aChoicesValueMayDifferInCase(
    value: String, item: String
  ) throws {
    let ending = try show(
      #"{"fields": [{"id": "x", "type": "choice", "items": ["a", "A", "b"], "value": "\#(value)"}]}"#
    )
    try desktop.press("OK")
    #expect(ending.exit?.output.contains(#"{"x":"\#(item)"}"#) == true)
  }

  @Test(arguments: [
    (#"{"title": "T"}"#, 0), (#"{"title": "T", "ok": "Delete"}"#, 1),
    (#"{"title": "T", "buttons": ["Delete"]}"#, 1), (#"{"fields": [{"id": "a"}]}"#, 1),
  ])
  func escapeAcceptsOnlyAPlainMessage(text: String, status: Int) throws {
    let ending = try show(text)
    try desktop.key(.escape)
    #expect(ending.exit?.status == Int32(status))
  }

  @Test func anItemsValueComesBackAsItWasWritten() throws {
    let items = #"[{"label": "A", "value": 1}, {"value": true}, {"value": "2"}, 3]"#
    let ending = try show(
      """
      {"pages": [{"fields": [
        {"id": "a", "type": "choice", "multiple": true, "items": \(items), "value": [1, true, 2, 3]},
        {"id": "b", "type": "dropdown", "items": \(items), "value": "A"},
        {"id": "c", "value": 1}]}]}
      """)
    try desktop.press("OK")
    #expect(ending.exit?.output.contains(#"{"a":[1,true,"2","3"],"b":1,"c":"1"}"#) == true)
  }

  @Test func flagsOutrankTheFile() throws {
    try show(
      #"{"text": "old", "width": 300, "id": "a"}"#, "--width", "500", "--text-file",
      scratch.write("new.txt", "new"))
    let options = try desktop.readyWindow().request.options
    #expect((options.settings.width, options.id, desktop.top?.text) == (500, "a", "new"))
  }

  @Test func pathsAreFoundBesideTheFile() throws {
    try scratch.write("text.txt", "beside")
    try scratch.write("theme.json", #"{"base": "contrast"}"#)
    try show(#"{"text-file": "text.txt", "theme": "theme.json"}"#)
    #expect(desktop.top?.text == "beside")
    #expect(try desktop.readyWindow().request.options.settings.theme == .contrast)
  }

  @Test(arguments: [
    (#""titel": 1"#, #"unknown key "titel"; did you mean "title"?"#),
    (#""timeout": "soon""#, #""timeout" must be a number of seconds above 0"#),
    (#""scale": 99"#, #""scale" must be a number from 0.5 to 8, not '99'"#),
    (#""default": "No""#, #""default" must be 'OK', not 'No'"#),
    (#""now": "maybe""#, #""now" must be true or false, not "maybe""#),
    (#""render": "a.png""#, #"unknown key "render""#),
    (#""text": "a", "text_file": "b""#, #"both "text" and "text-file" are given; keep one"#),
    (#""buttons": "OK""#, #""buttons" must be a list in [ ], not "OK""#),
    (#""buttons": []"#, #""buttons" is empty"#),
    (#""buttons": ["A"], "ok": "B""#, #"both "buttons" and "ok" are given"#),
    (#""buttons": ["A", {}]"#, #"button 2 has no "label"; give it one"#),
    (#""buttons": ["A", "A"]"#, "two buttons are called 'A'"),
    (#""buttons": [{"label": "A", "role": "cancle"}]"#, #""role" in button 1 must be normal, "#),
    (#""buttons": [{"label": 1, "default": 1}, {"label": 2, "default": 1}]"#, "two buttons have"),
    (#""fields": [{"lable": "a"}]"#, #"unknown key "lable" in field 1; did you mean "label"?"#),
    (#""fields": ["a"]"#, #"field 1 must be an object in { }, not "a""#),
    (#""fields": [{}]"#, #"field 1 has no "id""#),
    (#""fields": [{"id": "a"}, {"id": "a"}]"#, "two fields have the id 'a'"),
    (#""fields": [{"type": "clock"}]"#, #""type" in field 1 must be text, password, checkbox, "#),
    (#""fields": [{"items": [1]}]"#, #""items" in field 1 does not go with "type": "text""#),
    (#""fields": [{"id": 1, "type": "choice"}]"#, #""items" in field 1 is missing or empty"#),
    (
      #""fields": [{"id": 1, "type": "choice", "items": [1], "value": 2}]"#,
      #""value" in field 1 must be one of the items, not '2'"#
    ),
    (#""fields": [{"id": 1, "type": "slider", "min": 100}]"#, #""max" in field 1 must be above"#),
    ("\n\"text\" \"a\"", "line 2: expected ':'"),
  ])
  func aMistakeNamesTheFileAndThePlace(members: String, message: String) throws {
    let refusal = try #require(refusal { try show("{\"title\": \"T\", \(members)}") })
    #expect(refusal.hasPrefix("'\(scratch["alert.json"])': \(message)"))
  }

  @Test func aMistakeInAFlagIsNotBlamedOnTheFile() {
    #expect(
      refusal { try show(#"{"title": "T", "scale": 2}"#, "--scale", "99") }
        == "--scale must be a number from 0.5 to 8, not '99'")
  }

  @Test func inputPastALimitIsRefusedBeforeAnyDisplayIsNeeded() throws {
    let cases: [(arguments: [String], input: String, cause: String)] = [
      (["message", "T", "--text-file", "/dev/zero"], "", "the limit of 1 MiB"),
      (["show", "/dev/zero"], "", "the limit of 4 MiB"),
      (["show", "-"], String(repeating: "[", count: 200_000), "the limit of 32 levels"),
      (
        ["show", "-"], "{\"buttons\": [\(String(repeating: "1,", count: 33))]}", "the limit of 32;"
      ),
      (["show", "-"], "", "standard input: there is nothing to show"),
    ]
    for (arguments, input, cause) in cases {
      let run = try RunningProgram.xalert(arguments, input: Array(input.utf8))
      #expect((run.status, run.output) == (64, ""))
      #expect(run.errors.contains(cause))
    }
  }
}
