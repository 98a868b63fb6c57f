/// The labels of the stock buttons that answer a question.
package enum AnswerPhrase: Int, Phrases {
  case yes, no, goOn

  package static let current: [Substring] = phrases(in: .current)

  package static func table(for language: Substring) -> String? {
    switch language {
    case "en": "Yes|No|Continue"
    case "de": "Ja|Nein|Fortfahren"
    case "fr": "Oui|Non|Continuer"
    case "es": "Sí|No|Continuar"
    case "it": "Sì|No|Continua"
    case "pt": "Sim|Não|Continuar"
    case "nl": "Ja|Nee|Doorgaan"
    case "sv": "Ja|Nej|Fortsätt"
    case "pl": "Tak|Nie|Kontynuuj"
    case "tr": "Evet|Hayır|Sürdür"
    case "ru": "Да|Нет|Продолжить"
    case "uk": "Так|Ні|Продовжити"
    case "ja": "はい|いいえ|続行"
    case "ko": "예|아니요|계속"
    case "zh": "是|否|继续"
    case "zh_TW", "zh_HK": "是|否|繼續"
    case "ar": "نعم|لا|متابعة"
    case "he": "כן|לא|המשך"
    default: nil
    }
  }
}
