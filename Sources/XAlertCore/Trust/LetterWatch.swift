/// Tells a letter that is meant to choose a button from one in a run of typing.
struct LetterWatch {
  /// How a letter stands to the typing before it.
  enum Standing {
    /// No typing came just before it, or only the same letter, a while ago.
    case alone
    /// It quickly repeats the letter that has chosen a button.
    case again
    /// It follows a gap in the typing, or corrects a choice. That is enough to choose backing out.
    case afterGap
    case inRun
  }

  /// How the last key stood.
  private(set) var standing: Standing = .inRun
  private var last: (text: String, moment: Duration, didChoose: Bool)?

  /// `continuesTyping` is whether the key goes on from typing that the panel did not see.
  mutating func note(_ text: String, at moment: Duration, gap: Duration, continuesTyping: Bool) {
    let pause = last.map { moment - $0.moment } ?? InputGuard.typingPause
    standing =
      switch pause {
      case _ where continuesTyping: .inRun
      case _ where gap == .zero || pause >= InputGuard.typingPause: .alone
      case _ where last?.didChoose == true && last?.text == text: pause < gap ? .again : .alone
      default: pause >= gap || last?.didChoose == true ? .afterGap : .inRun
      }
    if !text.isEmpty || continuesTyping { last = (text, moment, false) }
  }

  mutating func noteChoice() { last?.didChoose = true }
}
