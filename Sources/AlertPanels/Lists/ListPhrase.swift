/// What a list that was filled from a stream says of itself.
package enum ListPhrase: Int, Phrases {
  case itemCount, cutShort

  package static let current: [Substring] = phrases(in: .current)

  package static func table(for language: Substring) -> String? {
    switch language {
    case "en": "Items: %|Stopped reading. Items: %"
    case "de": "Einträge: %|Lesen abgebrochen. Einträge: %"
    case "fr": "Éléments : %|Lecture arrêtée. Éléments : %"
    case "es": "Elementos: %|Lectura detenida. Elementos: %"
    case "it": "Elementi: %|Lettura interrotta. Elementi: %"
    case "pt": "Itens: %|Leitura interrompida. Itens: %"
    case "nl": "Items: %|Lezen gestopt. Items: %"
    case "sv": "Objekt: %|Läsningen avbröts. Objekt: %"
    case "pl": "Pozycje: %|Przerwano odczyt. Pozycje: %"
    case "tr": "Öğe sayısı: %|Okuma durduruldu. Öğe sayısı: %"
    case "ru": "Элементов: %|Чтение остановлено. Элементов: %"
    case "uk": "Елементів: %|Читання зупинено. Елементів: %"
    case "ja": "項目数: %|読み込みを中止しました。項目数: %"
    case "ko": "항목 수: %|읽기를 중단했습니다. 항목 수: %"
    case "zh": "项目数：%|已停止读取。项目数：%"
    case "zh_TW", "zh_HK": "項目數：%|已停止讀取。項目數：%"
    case "ar": "العناصر: %|توقفت القراءة. العناصر: %"
    case "he": "פריטים: %|הקריאה הופסקה. פריטים: %"
    default: nil
    }
  }
}
