import Glibc
import XAlertCore
import XAlertSupport

/// `/dev/tty`, which leaves stdin and stdout to the script, or a terminal that an agent names.
package final class SystemTerminal: TerminalDevice {
  private let descriptor: Int32
  /// Whether it is another session's, whose jobs and signals are not this process's.
  private let isForeign: Bool
  private let writer: FrameWriter
  private let turn: TerminalTurn
  private var use: TerminalUse?
  private var onEvent: (@MainActor (TerminalEvent) -> Void)?
  private var loan: TerminalLoan?
  private var watch: AlertTimer?
  /// The signal for each of the terminal's own keys, such as Ctrl-C.
  private var signalKeys: [UInt8: Int32] = [:]
  private var editor: LineEditor = LineEditor()

  package init(path: String? = nil) throws(AlertError) {
    descriptor = open((path ?? "/dev/tty").systemString, O_RDWR | O_CLOEXEC | O_NOCTTY | O_NONBLOCK)
    guard isatty(descriptor) != 0 else {
      if descriptor >= 0 { close(descriptor) }
      throw .noTerminal
    }
    isForeign = tcgetsid(descriptor) != getsid(0)
    (writer, turn) = (FrameWriter(descriptor: descriptor), TerminalTurn(descriptor: descriptor))
    try Signals.on(SIGWINCH) { [weak self] _ in self?.noteResize() }
    Signals.endChildGroupOnCrash()
  }

  package var size: (columns: Int, rows: Int) {
    var size = winsize()
    _ = ioctl(descriptor, UInt(TIOCGWINSZ), &size)
    // A serial line has no size.
    return (size.ws_col > 0 ? Int(size.ws_col) : 80, size.ws_row > 0 ? Int(size.ws_row) : 24)
  }

  package func take(for use: TerminalUse, onEvent: @escaping @MainActor (TerminalEvent) -> Void)
    -> TerminalAccess
  {
    guard self.use == nil else { return .busy }
    let loan = use.isReport ? nil : TerminalLoan(on: descriptor)
    guard isInForeground || loan != nil else {
      turn.release()
      let isOrphan = getsid(getppid()) != getsid(0)
      return tcgetpgrp(descriptor) < 0 || (isOrphan && !use.isReport) ? .gone : .background
    }
    guard turn.take(isReport: use.isReport) else { return .busy }
    (self.use, self.onEvent, self.loan) = (use, onEvent, loan)
    loan?.begin()
    // Half a line can be seen only once the terminal has stopped editing it.
    setModes(readsLines: false)
    let hadTypeAhead = Pipe.isReady(descriptor)
    tcflush(descriptor, TCIFLUSH)
    use.readsLines ? beginLine(echoes: false) : startFrame()
    watch = DispatchClock.main.watch(descriptor) { [weak self] in self?.readInput() }
    return .taken(hadTypeAhead: hadTypeAhead)
  }

  package func release() {
    if use != nil {
      Output.errorHandler.withLock { $0 = nil }
      writer.end(erases: isInForeground)
      TerminalModes.restore()
      loan.take()?.end()
    }
    watch?.cancel()
    editor.begin(echoes: false)
    (use, onEvent, watch) = (nil, nil, nil)
    turn.release()
  }

  package func beginLine(echoes: Bool) {
    guard use?.readsLines == true, isInForeground else { return }
    setModes(readsLines: true)
    editor.begin(echoes: echoes)
    tcflush(descriptor, TCIFLUSH)
  }

  package func show(frame: [[UInt8]]) {
    guard use != nil else { return }
    guard !isInForeground else { return writer.show(frame) }
    DispatchClock.main.schedule(after: .zero) { [self] in withdraw() }
  }

  package func write(_ bytes: [UInt8]) {
    guard use == nil, turn.isHeldElsewhere, isShowingFrame else { return writer.write(bytes) }
    writer.write(FrameWriter.erasure + bytes)
    turn.nudgeHolder()
  }

  private var isInForeground: Bool {
    isForeign ? isatty(descriptor) != 0 : tcgetpgrp(descriptor) == getpgrp()
  }

  /// The process group that the shell started.
  private var job: pid_t { loan?.lender ?? getpgrp() }

  /// An alert that asks by lines draws no frame, and leaves Ctrl-C to the terminal.
  private var isShowingFrame: Bool {
    var modes = termios()
    return tcgetattr(descriptor, &modes) == 0 && modes.c_lflag & tcflag_t(ISIG) == 0
  }

  private func startFrame() {
    // A row of spaces wraps only if the script has left text on this line, which so stays.
    let freshLine = String(repeating: " ", count: size.columns) + "\r\u{1B}[K"
    writer.write(Array((freshLine + "\u{1B}[?25l\u{1B}[?2004h").utf8))
    guard !isForeign, tcgetsid(STDERR_FILENO) == getsid(0) else { return }
    Output.errorHandler.withLock { [writer] in $0 = { writer.write($0) } }
  }

  private func setModes(readsLines: Bool) {
    // With no shell above this group, as under `ssh -t`, nothing would follow a Ctrl-Z.
    // Nor does the terminal's own signal reach the job that has lent it.
    let canStop = !isForeign && job != getsid(0) && !(readsLines && loan != nil)
    let farewell: StaticString = use?.readsLines == true ? "" : "\u{1B}[?2004l\u{1B}[?25h"
    TerminalModes.change(on: descriptor, farewell: farewell) { modes in
      withUnsafeMutableBytes(of: &modes.c_cc) { keys in
        if !canStop { keys[Int(VSUSP)] = 0 }
        let signals = [VINTR: SIGINT, VQUIT: SIGQUIT, VSUSP: SIGTSTP]
        signalKeys = signals.reduce(into: [:]) { $0[keys[Int($1.key)]] = $1.value }
        signalKeys[0] = nil
        let actions: [Int32: LineEditor.Action] = [
          VERASE: .eraseCharacter, VWERASE: .eraseWord, VKILL: .eraseLine, VEOF: .endInput,
        ]
        editor.keys = actions.reduce(into: [:]) { $0[keys[Int($1.key)]] = $1.value }
        editor.keys[0] = nil
        (keys[Int(VMIN)], keys[Int(VTIME)]) = (1, 0)
      }
      if readsLines {
        modes.c_lflag &= ~tcflag_t(ICANON | ECHO | ECHONL)
        modes.c_lflag |= tcflag_t(ISIG)
        modes.c_iflag |= tcflag_t(ICRNL)
      } else {
        modes.c_lflag &= ~tcflag_t(ICANON | ECHO | ISIG | IEXTEN)
        modes.c_iflag &= ~tcflag_t(ICRNL | INLCR | IGNCR | IXON)
      }
    }
  }

  private func readInput() {
    guard let use, Pipe.isReady(descriptor) else { return }
    guard isInForeground else { return withdraw() }
    var buffer = [UInt8](repeating: 0, count: 4096)
    defer { explicit_bzero(&buffer, buffer.count) }
    let count = read(descriptor, &buffer, buffer.count)
    if count < 0, errno == EAGAIN || errno == EINTR { return }
    guard count > 0 else { return withdraw() }
    buffer.removeLast(buffer.count - count)
    guard !use.readsLines else { return edit(buffer) }
    let typed = buffer.prefix { signalKeys[$0] == nil }.count
    guard typed < count, let signal = signalKeys[buffer[typed]] else {
      return onEvent?(.input(buffer)) ?? ()
    }
    guard !isForeign else { return onEvent?(.endOfInput) ?? () }
    let job = job
    // Over a slow link, what was typed before Ctrl-Z comes in the same piece.
    if signal == SIGTSTP { onEvent?(.input(Array(buffer[..<typed]))) }
    // The shell prompts as soon as the script has stopped, so the frame must have gone by then.
    withdraw()
    killpg(job, signal)
  }

  /// What follows a line is dropped if that line leads to a new prompt.
  private func edit(_ bytes: [UInt8]) {
    editor.add(bytes)
    while let (event, echo) = editor.next() {
      writer.write(echo)
      onEvent?(event)
    }
  }

  private func noteResize() {
    use?.isReport == true && turn.isQuestionWaiting ? withdraw() : onEvent?(.resized)
  }

  private func withdraw() {
    let onEvent = onEvent
    release()
    onEvent?(.withdrawn)
  }
}
