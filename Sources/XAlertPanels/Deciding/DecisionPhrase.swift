/// The words of approvals, reasons, remembered answers, deadlines and quiet alerts.
package enum DecisionPhrase: String, Phrases {
  case mayRun = "Run this command?"
  /// A button, which runs a command.
  case run = "Run"
  /// A button, which refuses to run it.
  case deny = "Deny"
  /// Where a command would run.
  case folder = "Folder"
  /// Whom it would run as.
  case user = "User"
  /// The label of a field. It names the button that refuses.
  case reasonFor = "Reason for “%s”"
  /// It names a button, and then a field that is empty.
  case needs = "“%s” needs “%s”"
  case remember = "Remember this answer"
  /// It is followed by a time such as "2 h".
  case rememberFor = "Remember this answer for %s"
  /// It is followed by a time of day, or by a day and a time.
  case answerBy = "Answer by %s"
  case waiting = "Waiting for your answer"
}
