extension Language {
  /// The phrases in the order of ``Phrase``, with a bar or a line break between them.
  static func table(for name: Substring) -> String? {
    switch name {
    case "en":
      """
      OK|Cancel|Details|Type to filter|No matches|Caps Lock is on
      Show password|That text is too long|This field is required|“%” is required
      Choose an item|% selected|Type “%” to confirm
      Available in %|Closes in %|“%” in %|% left|% s|% min|% h
      Another program holds the keyboard|Too soon. Wait a moment, then press again
      Back|Next|Close|Step % of %|Output|Finished|Failed with status %|Use “%”|Reading…
      That is not in the expected form|Enter a number|At least %|At most %|In steps of %|Checking…
      The entries were not accepted|The check failed: %|The check took too long. Try again
      """
    case "de":
      """
      OK|Abbrechen|Details|Zum Filtern tippen|Keine Treffer|Die Feststelltaste ist aktiv
      Passwort anzeigen|Der Text ist zu lang|Dieses Feld ist erforderlich|„%“ ist erforderlich
      Einen Eintrag auswählen|% ausgewählt|Zum Bestätigen „%“ eingeben
      Verfügbar in %|Schließt in %|„%“ in %|noch %|% s|% min|% h
      Ein anderes Programm belegt die Tastatur|Zu früh. Kurz warten, dann erneut drücken
      Zurück|Weiter|Schließen|Schritt % von %|Ausgabe|Fertig|Fehlgeschlagen mit Status %
      „%“ verwenden|Wird gelesen …|Das hat nicht die erwartete Form|Eine Zahl eingeben
      Mindestens %|Höchstens %|In Schritten von %|Wird geprüft …|Die Eingaben wurden abgelehnt
      Die Prüfung schlug fehl: %|Die Prüfung dauerte zu lange
      """
    case "fr":
      """
      OK|Annuler|Détails|Tapez pour filtrer|Aucun résultat|Verr. Maj est activé
      Afficher le mot de passe|Ce texte est trop long|Ce champ est obligatoire|« % » est obligatoire
      Choisissez un élément|Sélection : %|Tapez « % » pour confirmer
      Disponible dans %|Fermeture dans %|« % » dans %|encore %|% s|% min|% h
      Un autre programme retient le clavier|Trop tôt. Patientez, puis appuyez de nouveau
      Précédent|Suivant|Fermer|Étape % sur %|Sortie|Terminé|Échec avec le code %|Utiliser « % »
      Lecture…|Le format est incorrect|Saisissez un nombre|Au moins %|Au plus %|Par pas de %
      Vérification…|La saisie a été refusée|La vérification a échoué : %
      La vérification a été trop longue
      """
    case "es":
      """
      Aceptar|Cancelar|Detalles|Escriba para filtrar|Sin resultados|Bloq Mayús está activado
      Mostrar la contraseña|El texto es demasiado largo|Este campo es obligatorio|«%» es obligatorio
      Elija un elemento|Seleccionados: %|Escriba «%» para confirmar
      Disponible en %|Se cierra en %|«%» en %|quedan %|% s|% min|% h
      Otro programa retiene el teclado|Muy pronto. Espere y vuelva a pulsar
      Atrás|Siguiente|Cerrar|Paso % de %|Salida|Terminado|Falló con el estado %|Usar «%»|Leyendo…
      El formato no es el esperado|Escriba un número|Como mínimo %|Como máximo %|En pasos de %
      Comprobando…|Los datos no se aceptaron|La comprobación falló: %
      La comprobación tardó demasiado
      """
    case "it":
      """
      OK|Annulla|Dettagli|Digita per filtrare|Nessun risultato|Bloc Maiusc è attivo
      Mostra la password|Il testo è troppo lungo|Questo campo è obbligatorio|«%» è obbligatorio
      Scegli un elemento|Selezionati: %|Digita «%» per confermare
      Disponibile tra %|Si chiude tra %|«%» tra %|ancora %|% s|% min|% h
      Un altro programma trattiene la tastiera|Troppo presto. Attendi e premi di nuovo
      Indietro|Avanti|Chiudi|Passo % di %|Output|Completato|Non riuscito, stato %|Usa «%»|Lettura…
      Il formato non è quello previsto|Inserisci un numero|Almeno %|Al massimo %|A passi di %
      Verifica…|I dati non sono stati accettati|Verifica non riuscita: %
      La verifica è durata troppo
      """
    case "pt":
      """
      OK|Cancelar|Detalhes|Digite para filtrar|Sem resultados|Caps Lock está ativado
      Mostrar a senha|O texto é longo demais|Este campo é obrigatório|“%” é obrigatório
      Escolha um item|Selecionados: %|Digite “%” para confirmar
      Disponível em %|Fecha em %|“%” em %|faltam %|% s|% min|% h
      Outro programa está retendo o teclado|Cedo demais. Aguarde e pressione de novo
      Voltar|Avançar|Fechar|Etapa % de %|Saída|Concluído|Falhou com o código %|Usar “%”|Lendo…
      O formato não é o esperado|Digite um número|No mínimo %|No máximo %|Em passos de %
      Verificando…|Os dados não foram aceitos|A verificação falhou: %|A verificação demorou demais
      """
    case "nl":
      """
      OK|Annuleren|Details|Typ om te filteren|Geen resultaten|Caps Lock staat aan
      Wachtwoord tonen|De tekst is te lang|Dit veld is verplicht|‘%’ is verplicht
      Kies een item|% geselecteerd|Typ ‘%’ om te bevestigen
      Beschikbaar over %|Sluit over %|‘%’ over %|nog %|% s|% min|% u
      Een ander programma houdt het toetsenbord vast|Te snel. Wacht even en druk opnieuw
      Vorige|Volgende|Sluiten|Stap % van %|Uitvoer|Klaar|Mislukt met status %|‘%’ gebruiken|Lezen…
      Dit heeft niet de verwachte vorm|Voer een getal in|Minstens %|Hoogstens %|In stappen van %
      Controleren…|De invoer is geweigerd|De controle is mislukt: %|De controle duurde te lang
      """
    case "sv":
      """
      OK|Avbryt|Detaljer|Skriv för att filtrera|Inga träffar|Caps Lock är på
      Visa lösenordet|Texten är för lång|Fältet är obligatoriskt|”%” krävs
      Välj ett alternativ|Valda: %|Skriv ”%” för att bekräfta
      Tillgänglig om %|Stängs om %|”%” om %|% kvar|% s|% min|% h
      Ett annat program håller tangentbordet|För tidigt. Vänta lite och tryck igen
      Tillbaka|Nästa|Stäng|Steg % av %|Utdata|Klart|Misslyckades med status %|Använd ”%”|Läser…
      Formatet är inte det väntade|Ange ett tal|Minst %|Högst %|I steg om %|Kontrollerar…
      Uppgifterna godtogs inte|Kontrollen misslyckades: %|Kontrollen tog för lång tid
      """
    case "pl":
      """
      OK|Anuluj|Szczegóły|Pisz, aby filtrować|Brak wyników|Caps Lock jest włączony
      Pokaż hasło|Tekst jest za długi|To pole jest wymagane|Pole „%” jest wymagane
      Wybierz element|Wybrano: %|Wpisz „%”, aby potwierdzić
      Dostępne za %|Zamknięcie za %|„%” za %|jeszcze %|% s|% min|% godz.
      Inny program przejął klawiaturę|Za wcześnie. Poczekaj i naciśnij ponownie
      Wstecz|Dalej|Zamknij|Krok % z %|Wyjście|Ukończono|Błąd, kod %|Użyj „%”|Wczytywanie…
      Nieprawidłowy format|Wpisz liczbę|Co najmniej %|Najwyżej %|Z krokiem %|Sprawdzanie…
      Dane nie zostały przyjęte|Błąd sprawdzania: %|Sprawdzanie trwało za długo
      """
    case "tr":
      """
      Tamam|İptal|Ayrıntılar|Süzmek için yazın|Eşleşme yok|Caps Lock açık
      Parolayı göster|Metin çok uzun|Bu alan zorunludur|“%” zorunludur
      Bir öge seçin|% seçildi|Onaylamak için “%” yazın
      % sonra kullanılabilir|% sonra kapanacak|“%”: % sonra|% kaldı|% sn|% dk|% sa
      Klavyeyi başka bir program tutuyor|Çok erken. Biraz bekleyip yeniden basın
      Geri|İleri|Kapat|Adım % / %|Çıktı|Tamamlandı|Başarısız, durum %|“%” kullan|Okunuyor…
      Biçim beklendiği gibi değil|Bir sayı girin|En az %|En çok %|Adım büyüklüğü: %|Denetleniyor…
      Girdiler kabul edilmedi|Denetim başarısız: %|Denetim çok uzun sürdü
      """
    case "ru":
      """
      ОК|Отмена|Подробности|Введите текст для поиска|Ничего не найдено|Включён Caps Lock
      Показать пароль|Текст слишком длинный|Это поле обязательно|Поле «%» обязательно
      Выберите элемент|Выбрано: %|Введите «%» для подтверждения
      Доступно через %|Закроется через %|«%» через %|осталось %|% с|% мин|% ч
      Клавиатура захвачена другой программой|Слишком рано. Подождите и нажмите снова
      Назад|Далее|Закрыть|Шаг % из %|Вывод|Готово|Сбой, код %|Использовать «%»|Чтение…
      Неверный формат|Введите число|Не меньше %|Не больше %|С шагом %|Проверка…|Данные не приняты
      Сбой проверки: %|Проверка длилась слишком долго
      """
    case "uk":
      """
      Гаразд|Скасувати|Подробиці|Введіть текст для пошуку|Нічого не знайдено|Увімкнено Caps Lock
      Показати пароль|Текст задовгий|Це поле обов’язкове|Поле «%» обов’язкове
      Виберіть елемент|Вибрано: %|Введіть «%» для підтвердження
      Доступно через %|Закриється через %|«%» через %|лишилося %|% с|% хв|% год
      Клавіатуру захопила інша програма|Зарано. Зачекайте й натисніть ще раз
      Назад|Далі|Закрити|Крок % із %|Вивід|Готово|Збій, код %|Використати «%»|Читання…
      Неправильний формат|Введіть число|Щонайменше %|Щонайбільше %|З кроком %|Перевірка…
      Дані не прийнято|Збій перевірки: %|Перевірка тривала надто довго
      """
    case "ja":
      """
      OK|キャンセル|詳細|入力して絞り込み|一致する項目なし|Caps Lock がオンです
      パスワードを表示|テキストが長すぎます|この項目は必須です|「%」は必須です
      項目を選択してください|% 件選択中|確認のため「%」と入力してください
      %後に有効になります|%後に閉じます|「%」まで%|残り%|%秒|%分|%時間
      別のプログラムがキーボードを占有しています|少し待ってから、もう一度押してください
      戻る|次へ|閉じる|ステップ % / %|出力|完了|失敗 (ステータス %)|「%」を使用|読み込み中…|形式が正しくありません|数値を入力してください|% 以上|% 以下|% 刻み
      確認中…|入力は受け付けられませんでした|確認に失敗しました: %|確認がタイムアウトしました
      """
    case "ko":
      """
      확인|취소|자세히|입력하여 필터링|일치하는 항목 없음|Caps Lock이 켜져 있습니다
      암호 표시|텍스트가 너무 깁니다|필수 항목입니다|“%” 항목은 필수입니다
      항목을 선택하세요|%개 선택됨|확인하려면 “%” 입력
      % 후 사용 가능|% 후 닫힘|“%”까지 %|% 남음|%초|%분|%시간
      다른 프로그램이 키보드를 점유하고 있습니다|잠시 기다린 후 다시 누르세요
      뒤로|다음|닫기|% / % 단계|출력|완료|실패 (상태 %)|“%” 사용|읽는 중…|형식이 올바르지 않습니다|숫자를 입력하세요|% 이상|% 이하|% 단위|확인 중…
      입력이 거부되었습니다|확인 실패: %|확인 시간이 초과되었습니다
      """
    case "zh":
      """
      确定|取消|详细信息|输入以筛选|无匹配项|大写锁定已开启
      显示密码|文本过长|此项为必填项|“%”为必填项
      请选择一项|已选 % 项|输入“%”以确认
      %后可用|%后关闭|距“%”还有 %|剩余 %|% 秒|% 分钟|% 小时
      另一个程序正占用键盘|操作过快，请稍候再按一次
      上一步|下一步|关闭|第 % 步，共 % 步|输出|已完成|失败，状态 %|使用“%”|正在读取…|格式不正确|请输入数字|至少为 %|至多为 %|步长为 %|正在检查…|输入未被接受
      检查失败：%|检查超时
      """
    case "zh_TW", "zh_HK":
      """
      確定|取消|詳細資料|輸入以篩選|沒有相符項目|大寫鎖定已開啟
      顯示密碼|文字過長|此欄位為必填|「%」為必填
      請選擇一項|已選 % 項|輸入「%」以確認
      %後可用|%後關閉|距「%」還有 %|剩餘 %|% 秒|% 分鐘|% 小時
      另一個程式正佔用鍵盤|操作過快，請稍候再按一次
      上一步|下一步|關閉|第 % 步，共 % 步|輸出|已完成|失敗，狀態 %|使用「%」|正在讀取…|格式不正確|請輸入數字|至少為 %|至多為 %|間距為 %|正在檢查…|輸入未被接受
      檢查失敗：%|檢查逾時
      """
    case "ar":
      """
      موافق|إلغاء|التفاصيل|اكتب للتصفية|لا نتائج|مفتاح Caps Lock مفعّل
      إظهار كلمة المرور|النص طويل جدًا|هذا الحقل مطلوب|الحقل «%» مطلوب
      اختر عنصرًا|المحدد: %|اكتب «%» للتأكيد
      متاح بعد %|يُغلق بعد %|«%» بعد %|بقي %|% ث|% د|% س
      برنامج آخر يستحوذ على لوحة المفاتيح|انتظر لحظة ثم اضغط مرة أخرى
      السابق|التالي|إغلاق|الخطوة % من %|المخرجات|اكتمل|فشل بالحالة %|استخدم «%»|جارٍ القراءة…
      الصيغة غير صحيحة|أدخل رقمًا|% على الأقل|% على الأكثر|بخطوات من %|جارٍ التحقق…
      لم تُقبل المدخلات|فشل التحقق: %|استغرق التحقق وقتًا طويلًا
      """
    case "he":
      """
      אישור|ביטול|פרטים|יש להקליד כדי לסנן|אין תוצאות|מקש Caps Lock פעיל
      הצגת הסיסמה|הטקסט ארוך מדי|זהו שדה חובה|השדה „%” נדרש
      יש לבחור פריט|נבחרו %|יש להקליד „%” לאישור
      זמין בעוד %|נסגר בעוד %|„%” בעוד %|נותרו %|% שנ׳|% דק׳|% שע׳
      תוכנית אחרת תופסת את המקלדת|מוקדם מדי. יש להמתין רגע וללחוץ שוב
      הקודם|הבא|סגירה|שלב % מתוך %|פלט|הסתיים|נכשל עם קוד %|שימוש ב„%”|בקריאה…|התבנית אינה תקינה
      יש להזין מספר|לפחות %|לכל היותר %|בקפיצות של %|בבדיקה…|הנתונים לא התקבלו|הבדיקה נכשלה: %
      הבדיקה ארכה זמן רב מדי
      """
    default: nil
    }
  }
}
