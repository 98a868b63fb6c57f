/// What content would do with the event at hand, if the presenter lets it.
package enum Proposal: Equatable {
  /// Press a button that goes ahead, or take a step towards that, such as turning a page.
  case answer
  /// Press a button that backs out.
  case cancel
  /// Move the focus to the button that a letter names.
  case choice(backsOut: Bool)
}

/// What the presenter tells content of a proposal.
package enum Ruling {
  case taken
  /// Nothing may come of it. The presenter asks the user to press again.
  case heldBack
  /// It counts as no press of a button. In place of a void Cancel, content may still dismiss.
  case void
}

/// How far one event may end an alert.
struct Warrant {
  enum Source {
    /// A key that is held down.
    case repeatedKey
    case click
    /// A window is closed from a taskbar too, so this always counts, but only as backing out.
    case closing
    case other
  }

  /// For an event that must never end the alert.
  static let barred: Warrant = Warrant(isMeant: false)

  var isMeant: Bool
  var source: Source = .other
  /// Whether the row or the button that it would answer with has been there for long enough.
  var isSettled: Bool = true
  /// For a key on a panel with no field, how it stands to the typing before it.
  var letter: LetterWatch.Standing = .inRun

  var isDeliberate: Bool { isMeant && source != .repeatedKey }
  var takesAnswer: Bool { (isDeliberate && isSettled) || source == .closing }
  /// A question that keeps changing takes no answer, but a click can still back out of it.
  var takesDismissal: Bool { isDeliberate || source == .closing || source == .click }

  /// On a new page, Cancel may lie under the second half of a double click on Back.
  func ruling(on proposal: Proposal, isNewPage: Bool) -> Ruling {
    switch proposal {
    case .answer: isDeliberate && isSettled ? .taken : .heldBack
    case .cancel where isDeliberate || source == .closing: .taken
    case .cancel: source == .repeatedKey || (source == .click && isNewPage) ? .heldBack : .void
    case .choice(let backsOut):
      letter == .inRun || (letter == .afterGap && !backsOut) ? .void : .taken
    }
  }
}
