/// The words of the calendar and the colour picker.
package enum ChooserPhrase: Int, Phrases {
  case chooseDate, datePattern, notADate, notBefore, notAfter
  case previousMonth, nextMonth, previousYear, nextYear
  case chooseColor, notAColor, notOpaque, shade, hue, opacity, palette

  package static let current: [Substring] = phrases(in: .current)

  package static func table(for language: Substring) -> String? {
    switch language {
    case "en":
      """
      Choose a date|YYYY-MM-DD|Enter a date, such as %|Not before %|Not after %|Previous month
      Next month|Previous year|Next year|Choose a colour|Enter a colour, such as %
      The colour must be opaque|Shade|Hue|Opacity|Palette
      """
    case "de":
      """
      Datum auswählen|JJJJ-MM-TT|Ein Datum eingeben, etwa %|Nicht vor dem %|Nicht nach dem %
      Voriger Monat|Nächster Monat|Voriges Jahr|Nächstes Jahr|Farbe auswählen
      Eine Farbe eingeben, etwa %|Die Farbe muss deckend sein|Schattierung|Farbton|Deckkraft
      Palette
      """
    case "fr":
      """
      Choisissez une date|AAAA-MM-JJ|Saisissez une date, par exemple %|Pas avant le %
      Pas après le %|Mois précédent|Mois suivant|Année précédente|Année suivante
      Choisissez une couleur|Saisissez une couleur, par exemple %|La couleur doit être opaque
      Nuance|Teinte|Opacité|Palette
      """
    case "es":
      """
      Elija una fecha|AAAA-MM-DD|Escriba una fecha, como %|No antes del %|No después del %
      Mes anterior|Mes siguiente|Año anterior|Año siguiente|Elija un color
      Escriba un color, como %|El color debe ser opaco|Matiz|Tono|Opacidad|Paleta
      """
    case "it":
      """
      Scegli una data|AAAA-MM-GG|Inserisci una data, ad esempio %|Non prima del %|Non dopo il %
      Mese precedente|Mese successivo|Anno precedente|Anno successivo|Scegli un colore
      Inserisci un colore, ad esempio %|Il colore deve essere opaco|Sfumatura|Tonalità|Opacità
      Tavolozza
      """
    case "pt":
      """
      Escolha uma data|AAAA-MM-DD|Digite uma data, como %|Não antes de %|Não depois de %
      Mês anterior|Próximo mês|Ano anterior|Próximo ano|Escolha uma cor|Digite uma cor, como %
      A cor deve ser opaca|Tom|Matiz|Opacidade|Paleta
      """
    case "nl":
      """
      Kies een datum|JJJJ-MM-DD|Voer een datum in, zoals %|Niet vóór %|Niet na %|Vorige maand
      Volgende maand|Vorig jaar|Volgend jaar|Kies een kleur|Voer een kleur in, zoals %
      De kleur moet dekkend zijn|Schakering|Tint|Dekking|Palet
      """
    case "sv":
      """
      Välj ett datum|ÅÅÅÅ-MM-DD|Ange ett datum, till exempel %|Inte före %|Inte efter %
      Föregående månad|Nästa månad|Föregående år|Nästa år|Välj en färg
      Ange en färg, till exempel %|Färgen måste vara ogenomskinlig|Nyans|Färgton|Opacitet|Palett
      """
    case "pl":
      """
      Wybierz datę|RRRR-MM-DD|Wpisz datę, na przykład %|Nie wcześniej niż %|Nie później niż %
      Poprzedni miesiąc|Następny miesiąc|Poprzedni rok|Następny rok|Wybierz kolor
      Wpisz kolor, na przykład %|Kolor musi być nieprzezroczysty|Odcień|Barwa|Krycie|Paleta
      """
    case "tr":
      """
      Bir tarih seçin|YYYY-AA-GG|Bir tarih girin, örneğin %|En erken %|En geç %|Önceki ay
      Sonraki ay|Önceki yıl|Sonraki yıl|Bir renk seçin|Bir renk girin, örneğin %
      Renk saydam olmamalı|Gölge|Renk tonu|Matlık|Palet
      """
    case "ru":
      """
      Выберите дату|ГГГГ-ММ-ДД|Введите дату, например %|Не раньше %|Не позже %|Предыдущий месяц
      Следующий месяц|Предыдущий год|Следующий год|Выберите цвет|Введите цвет, например %
      Цвет должен быть непрозрачным|Оттенок|Тон|Непрозрачность|Палитра
      """
    case "uk":
      """
      Виберіть дату|РРРР-ММ-ДД|Введіть дату, наприклад %|Не раніше %|Не пізніше %
      Попередній місяць|Наступний місяць|Попередній рік|Наступний рік|Виберіть колір
      Введіть колір, наприклад %|Колір має бути непрозорим|Відтінок|Тон|Непрозорість|Палітра
      """
    case "ja":
      """
      日付を選択|YYYY-MM-DD|日付を入力してください（例: %）|% 以降にしてください|% 以前にしてください|前の月|次の月|前の年|次の年|色を選択
      色を入力してください（例: %）|不透明な色にしてください|濃淡|色相|不透明度|パレット
      """
    case "ko":
      """
      날짜 선택|YYYY-MM-DD|날짜를 입력하세요(예: %)|% 이후여야 합니다|% 이전이어야 합니다|이전 달|다음 달|이전 해|다음 해|색 선택
      색을 입력하세요(예: %)|불투명한 색이어야 합니다|음영|색조|불투명도|팔레트
      """
    case "zh":
      """
      选择日期|YYYY-MM-DD|请输入日期，例如 %|不能早于 %|不能晚于 %|上个月|下个月|上一年|下一年|选择颜色|请输入颜色，例如 %|颜色必须不透明|深浅|色相|不透明度
      调色板
      """
    case "zh_TW", "zh_HK":
      """
      選擇日期|YYYY-MM-DD|請輸入日期，例如 %|不能早於 %|不能晚於 %|上個月|下個月|上一年|下一年|選擇顏色|請輸入顏色，例如 %|顏色必須不透明|深淺|色相|不透明度
      調色盤
      """
    case "ar":
      """
      اختر تاريخًا|YYYY-MM-DD|أدخل تاريخًا، مثل %|ليس قبل %|ليس بعد %|الشهر السابق|الشهر التالي
      السنة السابقة|السنة التالية|اختر لونًا|أدخل لونًا، مثل \u{200E}%|يجب أن يكون اللون معتمًا|الدرجة
      الصبغة|العتامة|لوحة الألوان
      """
    case "he":
      """
      בחירת תאריך|YYYY-MM-DD|יש להזין תאריך, למשל %|לא לפני %|לא אחרי %|החודש הקודם|החודש הבא
      השנה הקודמת|השנה הבאה|בחירת צבע|יש להזין צבע, למשל \u{200E}%|הצבע חייב להיות אטום|גוון משנה|גוון
      אטימות|לוח צבעים
      """
    default: nil
    }
  }
}
