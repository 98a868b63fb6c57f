import Glibc
import XAlertCore
import XAlertPanels
import XAlertSupport

/// Asks for a panel's fields and its button one line at a time, on a terminal that is dumb. For a
/// process that has left the terminal, it only tells what happens.
final class PromptView: TerminalView {
  private enum Prompt {
    case field(LineQuestion)
    case buttons([String])
  }

  /// How long a list may fill before its rows are numbered.
  private static let fillingTime: Duration = .seconds(1)

  private var transcript: Transcript = Transcript()
  private var prompt: Prompt?
  /// The prompt that the cursor stands behind, if it does.
  private var openLine: String?
  private var lastPrompt: String?
  private var answered: Set<String> = []
  /// The button that was chosen, while the fields that it uses are asked for.
  private var chosen: String?
  private var page: String?
  /// The headings and notes of this page that have been printed.
  private var remarked: Set<String> = []
  private var line: [UInt8] = []
  private var paragraph: [[UInt8]] = []
  private var isStepping: Bool = false
  private var hasPressed: Bool = false
  private var fillingEnd: Duration?
  private var timer: AlertTimer?

  override func start(hadTypeAhead: Bool) {
    prompt = nil
    if hadTypeAhead { window.report(.unaskedLine) }
    refresh()
  }

  override func stop() {
    timer?.cancel()
    if let outline = window.outline, outline.isReport {
      write(transcript.news(in: outline, width: width, look: look, isFinal: true))
    }
    endLine()
  }

  /// A paint is no time to send events, so the next step is taken after it.
  override func refresh() {
    if !isStepping { step(after: .zero) }
  }

  override func take(_ event: TerminalEvent) {
    switch event {
    case .input(let bytes):
      line += bytes
      guard line.last == 0x0A else { return }
      line.removeLast()
      if case .field(let question) = prompt, question.isSecret { endLine() }
      openLine = nil
      stepping { take(line) }
      explicit_bzero(&line, line.count)
      line = []
    case .typing: window.report(.unfinishedInput(isText: true))
    case .endOfInput:
      endLine()
      stepping {
        if case .field(let question) = prompt, question.isMultiline, !paragraph.isEmpty {
          return take(Array(".".utf8))
        }
        prompt = nil
        window.send(.closeRequested)
      }
    default: break
    }
  }

  private var width: Int { max(20, device.size.columns - 1) }

  private func step(after delay: Duration) {
    timer?.cancel()
    timer = clock.schedule(after: delay) { [weak self] in self?.step() }
  }

  private func stepping(_ body: () -> Void) {
    isStepping = true
    body()
    isStepping = false
    // The next field may be a password.
    if prompt == nil { device.beginLine(echoes: false) }
    step(after: .zero)
  }

  private func step() {
    guard window.status.visibility == .visible, let outline = window.outline else { return }
    // There is no way to unfold anything later.
    for case .toggle(let control) in outline.items
    where control.role == .disclosure && !control.isOn && !outline.isReport
      && answered.insert(control.id).inserted
    {
      return stepping { window.send(.activate(control: control.id)) }
    }
    let waits = outline.isReport && outline.bar?.result == nil && !outline.hasWayOn
    let wasOpen = openLine
    write(
      transcript.news(in: outline, width: width, look: look, isFinal: outline.isReport && !waits))
    if case .buttons(let labels) = prompt, labels != outline.buttons.map(\.control.label) {
      prompt = nil
    }
    guard prompt == nil else { return wasOpen.map { if openLine == nil { open($0) } } ?? () }
    guard !window.display.isDetached, !waits, !outline.isBusy, !isFilling(outline), window.isReady
    else { return }
    follow(outline)
    let button = outline.buttons.first { $0.control.id == chosen }
    if let question = questions(in: outline, of: button).first { return ask(question) }
    guard let button else { return askForButton(in: outline) }
    stepping { press(button.control, in: outline) }
  }

  /// What is still to be asked of the fields that `button` uses, or else of those that none does.
  private func questions(in outline: Outline, of button: Outline.Button?) -> [LineQuestion] {
    let reserved = outline.buttons.flatMap(\.uses)
    return LineQuestion.all(in: outline).filter { question in
      guard !answered.contains(question.id) else { return false }
      guard let id = question.field?.id, reserved.contains(id) else { return button == nil }
      return button?.uses.contains(id) == true
    }
  }

  private func isFilling(_ outline: Outline) -> Bool {
    fillingEnd = outline.isLoading ? fillingEnd ?? clock.now + PromptView.fillingTime : nil
    guard let fillingEnd, clock.now < fillingEnd else { return false }
    step(after: fillingEnd - clock.now)
    return true
  }

  /// Decides what to ask again, after a press that has not ended the alert.
  private func follow(_ outline: Outline) {
    let place = outline.items.lazy.compactMap {
      if case .page(_, let place) = $0 { place } else { nil }
    }.first
    defer { (page, hasPressed) = (place, false) }
    if place != page { remarked = [] }
    guard hasPressed else { return }
    let wrong = LineQuestion.all(in: outline).filter {
      $0.field?.error != nil || $0.field?.isMissing == true
    }
    answered.subtract(
      (wrong.isEmpty || place != page ? LineQuestion.all(in: outline) : wrong).map(\.id))
  }

  private func ask(_ question: LineQuestion) {
    for (id, text) in question.remarks where remarked.insert(id).inserted {
      write(text.remarkLines(width: width, look: look))
    }
    write(question.field?.error.map { Line($0).wrapped(to: width) } ?? [])
    write(question.lead(width: width, look: look))
    (prompt, paragraph) = (.field(question), [])
    device.beginLine(echoes: !question.isSecret)
    open(question.prompt)
  }

  private func askForButton(in outline: Outline) {
    let buttons = outline.buttons.map(\.control)
    prompt = .buttons(buttons.map(\.label))
    let labels = buttons.map { button in
      // A digit here is a button's number.
      let key = button.keys.first { $0.typedCharacter?.isNumber == false }
      return Line(button.label + (key.map { " (\($0.caption))" } ?? ""))
    }
    write(LineQuestion.numbered(labels))
    device.beginLine(echoes: true)
    let kept = buttons.firstIndex(where: \.isDefault).map { String($0 + 1) } ?? ""
    open(buttons.isEmpty ? "> " : LineQuestion.prompt(TerminalPhrase.number.text(), keeping: kept))
  }

  private func take(_ line: [UInt8]) {
    guard let prompt else { return window.report(.unaskedLine) }
    window.report(
      .line { [self] in $0 == .taken ? take(line, for: prompt) : refuse(Phrase.pressAgain.text()) })
  }

  private func take(_ line: [UInt8], for prompt: Prompt) {
    guard let outline = window.outline else { return }
    switch prompt {
    case .buttons: press(look.charset.decode(line), in: outline)
    case .field(let question) where question.isMultiline:
      guard line.elementsEqual(".".utf8) else {
        paragraph.append(line)
        return open(question.prompt)
      }
      answer(question, with: Array(paragraph.joined(separator: [0x0A])), in: outline)
    case .field(let question): answer(question, with: line, in: outline)
    }
  }

  private func answer(_ question: LineQuestion, with bytes: [UInt8], in outline: Outline) {
    let reply = look.charset.decode(bytes)
    guard reply.utf8.count <= (question.isSecret ? Secret.capacity : Alert.textLimit) else {
      paragraph = []
      return refuse(Phrase.tooLong.text())
    }
    func send(_ event: AlertEvent) {
      let marks = look.charset.markBytes(of: bytes, in: reply)
      window.report(.terminalInput(UserInput(event, markBytes: marks)))
    }
    let current = LineQuestion.all(in: outline).first { $0.id == question.id } ?? question
    switch question.reading(of: reply, given: current) {
    case .refused(let reason): return refuse(reason)
    case .again(let events):
      prompt = nil
      return events.forEach(send)
    case .events(let events):
      prompt = nil
      // A field says what is wrong with it once the focus has left it.
      let away = outline.buttons.first(where: \.control.isEnabled).map {
        AlertEvent.focus(control: $0.control.id)
      }
      ([.focus(control: question.id)] + events + (away.map { [$0] } ?? [])).forEach(send)
    }
    guard let after = window.outline else { return }
    if let offer = question.offer(for: reply, in: after) {
      return send(.setValue(control: question.id, values: [offer]))
    }
    let field = after.fields.first { $0.id == question.field?.id }
    if field?.isMissing == true, field?.error == nil {
      return write([Line(after.hint?.text ?? Phrase.required.text())])
    }
    // A message that the caller gave holds nothing back, so an empty line moves on from it.
    let isKept = reply.isEmpty && field?.isMissing != true && field?.error == question.field?.error
    // A wrong reply must not become what an empty line keeps, or the field could never be skipped.
    if let error = field?.error, !reply.isEmpty, let undoing = question.undoing {
      window.send(undoing)
      prompt = .field(question)
      return refuse(error)
    }
    guard field?.error == nil || isKept else { return }
    answered.insert(question.id)
    // As on a desktop, Return in the only field presses the default button.
    guard LineQuestion.all(in: after).count == 1, field != nil, chosen == nil, page == nil,
      after.buttons.count <= 2,
      let main = after.buttons.first(where: { $0.control.isDefault && $0.role != .cancel })
    else { return }
    press(main.control, in: after)
  }

  private func press(_ reply: String, in outline: Outline) {
    let (buttons, word) = (outline.buttons.map(\.control), reply.trimmed)
    if buttons.isEmpty { return window.send(.key(KeyPress(.return))) }
    var numbered: Control?
    switch NumberedReply(word, count: buttons.count, item: { buttons[$0].label }) {
    case .numbers(let all) where all.count == 1 && (1...buttons.count).contains(all[0]):
      numbered = buttons[all[0] - 1]
    case .refused(let reason): return refuse(reason)
    case .numbers, .text: break
    }
    guard
      let button = word.isEmpty
        ? buttons.first(where: \.isDefault)
        : numbered ?? outline.button(withKey: word) ?? outline.button(named: word)
    else { return refuse(TerminalPhrase.numberUpTo.text(String(buttons.count))) }
    press(button, in: outline)
  }

  private func press(_ button: Control, in outline: Outline) {
    let whole = outline.buttons.first { $0.control.id == button.id }
    guard questions(in: outline, of: whole).isEmpty else {
      return (prompt, chosen) = (nil, button.id)
    }
    (prompt, chosen, hasPressed) = (nil, nil, true)
    transcript.forgetNote()
    guard button.isEnabled else {
      return write([Line(button.value ?? TerminalPhrase.unavailable.text())])
    }
    window.send(.activate(control: button.id))
  }

  /// Says why, and asks again without the lines above the prompt.
  private func refuse(_ reason: String) {
    write(Line(reason).wrapped(to: width))
    if let lastPrompt { open(lastPrompt) }
  }

  private func open(_ text: String) {
    endLine()
    (openLine, lastPrompt) = (text, text)
    device.write(look.bytes(of: Line(text)))
  }

  private func endLine() {
    if openLine.take() != nil { device.write(Array("\r\n".utf8)) }
  }

  private func write(_ lines: [Line]) {
    guard !lines.isEmpty else { return }
    endLine()
    device.write(lines.flatMap { look.bytes(of: $0) + "\r\n".utf8 })
  }
}

extension Outline {
  /// Whether a button other than Cancel can be pressed.
  fileprivate var hasWayOn: Bool { buttons.contains { $0.role != .cancel && $0.control.isEnabled } }
}
