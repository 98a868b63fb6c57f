import XAlertKit

/// The words that only the `progress` command puts on the screen.
enum ProgressPhrase: Int, Phrases {
  case failed

  static let current: [Substring] = phrases(in: .current)

  static func table(for language: Substring) -> String? {
    switch language {
    case "en": "Failed"
    case "de": "Fehlgeschlagen"
    case "fr": "Échec"
    case "es": "Error"
    case "it": "Non riuscito"
    case "pt": "Falhou"
    case "nl": "Mislukt"
    case "sv": "Misslyckades"
    case "pl": "Niepowodzenie"
    case "tr": "Başarısız"
    case "ru": "Ошибка"
    case "uk": "Помилка"
    case "ja": "失敗しました"
    case "ko": "실패"
    case "zh": "失败"
    case "zh_TW", "zh_HK": "失敗"
    case "ar": "فشل"
    case "he": "נכשל"
    default: nil
    }
  }
}
