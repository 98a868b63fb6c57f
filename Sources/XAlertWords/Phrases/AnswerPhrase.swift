/// The labels of the stock buttons that answer a question.
package enum AnswerPhrase: String, Phrases {
  case yes = "Yes"
  case no = "No"
  case goOn = "Continue"
}
