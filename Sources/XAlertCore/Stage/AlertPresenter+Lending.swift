extension AlertPresenter {
  /// Fails the alerts that have joined a session, which has gone.
  package func failSession(with error: AlertError) {
    for presentation in inOrder where presentation.options.isInSession {
      presentation.abort(with: error)
    }
  }

  /// Finds an alert a window to show in: on a display, on a terminal or in a session.
  func findPlace(for content: any AlertContent, options: inout AlertOptions, skipsWait: Bool)
    throws(AlertError)
  {
    var joined = options
    joinSession(content, options: &joined, skipsWait: skipsWait)
    // A guest needs the display only for its ticket and to hear of a lock, so its picture goes first.
    if joined.loan?.part == .guest, lender?.terms?.hasDisplay == true, !runner.isConnected {
      return (options, owesConnection) = (joined, true)
    }
    if !tending.isCutOff { try connect(fallback: options.settings.fallback) }
    joinSession(content, options: &options, skipsWait: skipsWait)
  }

  /// Makes the connection that ``findPlace(for:options:skipsWait:)`` has put off, if it has.
  func connectLate() {
    guard exchange(&owesConnection, with: false) else { return }
    do { try runner.connect() } catch { failSession(with: error) }
  }

  /// Gives an alert its place in the session, if there is one. What waits in a corner has none.
  private func joinSession(
    _ content: any AlertContent, options: inout AlertOptions, skipsWait: Bool
  ) {
    let mode = options.settings.mode
    guard let lender, options.loan == nil, mode != .toast, mode != .quiet || hasFallenBack,
      let terms = lender.terms
    else { return }
    options.isInSession = true
    // A caller that asks for the window's id means to work on a window of its own.
    guard !hasFallenBack, options.window.onWindow == nil else { return }
    let traits = content.presentationTraits
    guard traits.takesNoSecret || !content.summary.isSensitive else {
      // No key of a password passes through another process.
      return (options.settings.mode, options.asker) = (.overlay, terms.asker)
    }
    var loan = Loan(part: .guest, lender: lender)
    (loan.claim.level, loan.claim.isReport) = (options.level, traits.isReport)
    loan.claim.skipsWait = skipsWait
    (options.settings.mode, options.loan) = (terms.mode, loan)
  }
}
