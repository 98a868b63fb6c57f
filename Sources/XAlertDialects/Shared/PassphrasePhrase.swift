import XAlertKit

/// The words of a passphrase prompt, where ssh or gpg gives none.
package enum PassphrasePhrase: String, Phrases {
  case title = "Authentication required"
  case again = "Repeat"
  case typeAgain = "Type it once more"
  case mismatch = "The two entries do not match"
  case permission = "Permission required"
  case action = "Action required"
  case trustHost = "Trust this host?"
  /// ssh takes only the English words.
  case yesOrNo = "yes or no"
}
