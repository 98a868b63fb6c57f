import XAlertKit

/// The words of a passphrase prompt, where the agent gives none.
package enum PinentryPhrase: Int, Phrases {
  case title, again, typeAgain, mismatch

  package static let current: [Substring] = phrases(in: .current)

  package static func table(for language: Substring) -> String? {
    switch language {
    case "en": "Authentication required|Repeat|Type it once more|The two entries do not match"
    case "de":
      """
      Legitimierung erforderlich|Wiederholen|Noch einmal eingeben
      Die beiden Eingaben stimmen nicht überein
      """
    case "fr":
      """
      Authentification requise|Répéter|Saisissez-la une seconde fois
      Les deux saisies ne correspondent pas
      """
    case "es": "Se requiere autenticación|Repetir|Escríbala otra vez|Las dos entradas no coinciden"
    case "it": "Autenticazione richiesta|Ripeti|Digitala di nuovo|Le due voci non corrispondono"
    case "pt": "Autenticação necessária|Repetir|Digite mais uma vez|As duas entradas não coincidem"
    case "nl":
      "Authenticatie vereist|Herhalen|Typ het nog een keer|De twee invoeren komen niet overeen"
    case "sv":
      "Autentisering krävs|Upprepa|Skriv den en gång till|De två inmatningarna är inte lika"
    case "pl": "Wymagane uwierzytelnienie|Powtórz|Wpisz jeszcze raz|Wpisy nie są takie same"
    case "tr": "Kimlik doğrulaması gerekli|Yineleyin|Bir kez daha yazın|İki giriş eşleşmiyor"
    case "ru": "Требуется аутентификация|Повторите|Введите ещё раз|Введённые значения не совпадают"
    case "uk": "Потрібна автентифікація|Повторіть|Введіть ще раз|Введені значення не збігаються"
    case "ja": "認証が必要です|再入力|もう一度入力してください|入力が一致しません"
    case "ko": "인증이 필요합니다|다시 입력|한 번 더 입력하세요|두 입력이 일치하지 않습니다"
    case "zh": "需要认证|重复|请再输入一次|两次输入不一致"
    case "zh_TW", "zh_HK": "需要驗證|重複|請再輸入一次|兩次輸入不一致"
    case "ar": "الاستيثاق مطلوب|أعد الإدخال|اكتبها مرة أخرى|الإدخالان غير متطابقين"
    case "he": "נדרש אימות|שוב|יש להקליד פעם נוספת|שתי ההקלדות אינן זהות"
    default: nil
    }
  }
}
