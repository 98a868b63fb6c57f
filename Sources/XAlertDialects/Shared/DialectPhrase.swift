import XAlertKit

/// The headings and labels that stand in where a call of another tool gives none.
package enum DialectPhrase: String, Phrases {
  case progress = "Progress"
  case enterText = "Enter text"
  case enterPassword = "Enter your password"
  case userName = "User name"
  case password = "Password"
  case repeatPassword = "Repeat the password"
  case passwordsDiffer = "The passwords differ"
  case chooseValue = "Choose a value"
  case chooseFromList = "Choose from the list"
  case chooseIcon = "Choose an icon"
  case doNotAsk = "Do not ask again"
  case doNotShow = "Do not show this again"
  case standsIn = "This is xalert, standing in for %s."
}
