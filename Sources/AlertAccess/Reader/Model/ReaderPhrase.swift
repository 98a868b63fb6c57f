import AlertCore
import AlertPanels

/// The words that are only ever spoken.
package enum ReaderPhrase: Int, Phrases {
  case anyKey, stopped, available
  case waiting, running, done, failed, skipped

  package static let current: [Substring] = phrases(in: .current)

  init(_ state: AlertStep.State) {
    self =
      switch state {
      case .waiting: .waiting
      case .running: .running
      case .done: .done
      case .failed: .failed
      case .skipped: .skipped
      }
  }

  static var locale: String { String(Language.current.name) }
  static var noMatches: String { Phrase.noMatches.text() }

  static func page(_ number: String, of count: String) -> String {
    Phrase.pageOf.text(number, count)
  }

  /// What the panel's countdown says, and how to stop it.
  static func countdown(_ left: Duration, pressing button: String?) -> String {
    let seconds = Int(left.inSeconds.rounded(.up))
    let (count, symbol, unit) =
      seconds < 120 ? (seconds, Phrase.seconds, "second") : (seconds / 60, .minutes, "minute")
    // Other languages use the unit's symbol, which has no plural.
    let time =
      Language.current == .english
      ? "\(count) \(unit)\(count == 1 ? "" : "s")" : symbol.text(String(count))
    let outcome = button.map { Phrase.pressesIn.text($0, time) } ?? Phrase.closesIn.text(time)
    return outcome + ". " + anyKey.text()
  }

  package static func table(for language: Substring) -> String? {
    switch language {
    case "en":
      """
      Press any key to stop the countdown|Countdown stopped|“%” is now available
      waiting|running|done|failed|skipped
      """
    case "de":
      """
      Eine beliebige Taste hält den Countdown an|Countdown angehalten|„%“ ist jetzt verfügbar
      wartet|läuft|fertig|fehlgeschlagen|übersprungen
      """
    case "fr":
      """
      Appuyez sur une touche pour arrêter le compte à rebours|Compte à rebours arrêté
      « % » est maintenant disponible|en attente|en cours|terminé|échec|ignoré
      """
    case "es":
      """
      Pulse cualquier tecla para detener la cuenta atrás|Cuenta atrás detenida
      «%» ya está disponible|en espera|en curso|hecho|fallido|omitido
      """
    case "it":
      """
      Premi un tasto per fermare il conto alla rovescia|Conto alla rovescia fermato
      «%» è ora disponibile|in attesa|in corso|fatto|non riuscito|saltato
      """
    case "pt":
      """
      Pressione qualquer tecla para parar a contagem|Contagem parada|“%” já está disponível
      em espera|em curso|concluído|falhou|ignorado
      """
    case "nl":
      """
      Druk op een toets om het aftellen te stoppen|Aftellen gestopt|‘%’ is nu beschikbaar
      wacht|bezig|klaar|mislukt|overgeslagen
      """
    case "sv":
      """
      Tryck på valfri tangent för att stoppa nedräkningen|Nedräkningen har stoppats
      ”%” är nu tillgänglig|väntar|pågår|klart|misslyckades|överhoppat
      """
    case "pl":
      """
      Naciśnij dowolny klawisz, aby zatrzymać odliczanie|Odliczanie zatrzymane
      „%” jest już dostępne|oczekuje|w toku|gotowe|niepowodzenie|pominięto
      """
    case "tr":
      """
      Geri sayımı durdurmak için bir tuşa basın|Geri sayım durduruldu|“%” artık kullanılabilir
      bekliyor|sürüyor|bitti|başarısız|atlandı
      """
    case "ru":
      """
      Нажмите любую клавишу, чтобы остановить отсчёт|Отсчёт остановлен|«%» теперь доступно
      ожидает|выполняется|готово|ошибка|пропущено
      """
    case "uk":
      """
      Натисніть будь-яку клавішу, щоб зупинити відлік|Відлік зупинено|«%» тепер доступно
      очікує|виконується|готово|помилка|пропущено
      """
    case "ja":
      """
      いずれかのキーを押すとカウントダウンが止まります|カウントダウンを停止しました
      「%」が使えるようになりました|待機中|実行中|完了|失敗|スキップ
      """
    case "ko":
      """
      아무 키나 누르면 카운트다운이 멈춥니다|카운트다운이 멈췄습니다|이제 “%” 사용 가능
      대기 중|실행 중|완료|실패|건너뜀
      """
    case "zh":
      """
      按任意键停止倒计时|倒计时已停止|“%”现在可用
      等待中|进行中|已完成|失败|已跳过
      """
    case "zh_TW", "zh_HK":
      """
      按任意鍵停止倒數|倒數已停止|「%」現在可用
      等待中|進行中|已完成|失敗|已略過
      """
    case "ar":
      """
      اضغط أي مفتاح لإيقاف العد التنازلي|توقف العد التنازلي|«%» متاح الآن
      في الانتظار|قيد التنفيذ|تم|فشل|تم التخطي
      """
    case "he":
      """
      יש להקיש על מקש כלשהו כדי לעצור את הספירה לאחור|הספירה לאחור נעצרה|„%” זמין כעת
      בהמתנה|בביצוע|הושלם|נכשל|דולג
      """
    default: nil
    }
  }
}
