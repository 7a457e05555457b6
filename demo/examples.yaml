# Model-written. The errors are deliberate, and of the kinds and the density that real MT has: about every other sentence
# has a wrong word or a dropped clause, while misspellings are rare. `memory` lists a team's earlier translations.
kk:
  news:
    source: |-
      The "Golden Autumn" festival opened in Turkistan on Friday. Farmers sold watermelons on the main square.
      Guests came from Uzbekistan and Germany. The fair will last three days, and entry is free for children.
    mt: |-
      "Алтын күз" фестивалі жұма күні Түркістанда ашылды. Фермерлер бас алаңда арпа сатты.
      Қонақтар Узбекистаннан және Германиядан келді. Жәрмеңке үш күнге созылады.
    reference: |-
      «Алтын күз» фестивалі жұма күні Түркістанда ашылды. Фермерлер бас алаңда қарбыз сатты.
      Қонақтар Өзбекстан мен Германиядан келді. Жәрмеңке үш күнге созылады, балалар үшін кіру тегін.
  russian:
    source: |-
      Новая поликлиника откроется в пятницу. В ней будут работать 40 врачей.
      В выходные поликлиника не работает. Строительство здания поддержала ВОЗ.
    mt: |-
      Жаңа емхана бейсенбі күні ашылады. Онда 40 дәрігер жұмыс істейді.
      Демалыс күндері емхана жұмыс істейді. Ғимарат құрылысын ВОЗ қолдады.
    reference: |-
      Жаңа емхана жұма күні ашылады. Онда 40 дәрігер жұмыс істейді.
      Демалыс күндері емхана жұмыс істемейді. Ғимарат құрылысын ДДСҰ қолдады.
  team:
    source: |-
      Open the invoice to see its status.
      The customer receives the invoice by email.
      The customer can delete the project within 30 days.
    mt: |-
      Күйін көру үшін шот-фактураны ашыңыз.
      Тұтынушы шот-фактураны электрондық пошта арқылы алады.
      Клиент жобаны 30 күн ішінде жоя алады.
    reference: |-
      Күйін көру үшін есепшотты ашыңыз.
      Тұтынушы есепшотты электрондық пошта арқылы алады.
      Тұтынушы жобаны 30 күн ішінде жоя алады.
    memory:
      - [Open the invoice to see its details., Мәліметтерін көру үшін есепшотты ашыңыз.]
      - [The customer receives the contract by email., Тұтынушы келісімшартты электрондық пошта арқылы алады.]
      - [The customer can delete the project within 14 days., Тұтынушы жобаны 14 күн ішінде жоя алады.]
      - [Send the invoice to the customer., Есепшотты тұтынушыға жіберіңіз.]
      - [The invoice has been paid., Есепшот төленді.]
      - [Create a new invoice., Жаңа есепшот жасаңыз.]
      - [The customer can download the invoice., Тұтынушы есепшотты жүктеп ала алады.]
      - [Select a customer from the list., Тізімнен тұтынушыны таңдаңыз.]
      - [The customer has confirmed the order., Тұтынушы тапсырысты растады.]
      - [The project has been closed., Жоба жабылды.]
      - [Open the project to see its status., Күйін көру үшін жобаны ашыңыз.]
      - [Save the changes., Өзгерістерді сақтаңыз.]
      - [The report is ready., Есеп дайын.]
uz:
  news:
    source: |-
      The "Golden Autumn" festival opened in Samarkand on Friday. Farmers brought 2.5 tonnes of watermelons to the square.
      Guests came from Kazakhstan and Germany. The fair will last three days, and entry is free for children.
    mt: |-
      "Oltin kuz" festivali juma kuni Samarqandda ochildi. Fermerlar maydonga 2.5 tonna arpa olib keldi.
      Mehmonlar Kazakhstandan va Germaniyadan keldi. Yarmarka uch kun davom etadi.
    reference: |-
      “Oltin kuz” festivali juma kuni Samarqandda ochildi. Fermerlar maydonga 2,5 tonna tarvuz olib keldi.
      Mehmonlar Qozogʻiston va Germaniyadan keldi. Yarmarka uch kun davom etadi, bolalar uchun kirish bepul.
  russian:
    source: |-
      Новая поликлиника откроется 4 октября. В ней будут работать 40 врачей.
      Строительство здания поддержала ВОЗ. Первый приём будет бесплатным для детей и пенсионеров.
    mt: |-
      Yangi poliklinika 4 oktyabrda ochiladi. Unda 40 nafar shifokor ishlaydi.
      Bino qurilishini WHO qo'llab-quvvatladi. Birinchi qabul bepul bo'ladi.
    reference: |-
      Yangi poliklinika 4-oktabrda ochiladi. Unda 40 nafar shifokor ishlaydi.
      Bino qurilishini JSST qoʻllab-quvvatladi. Birinchi qabul bolalar va pensionerlar uchun bepul boʻladi.
  team:
    source: |-
      Open the invoice to see its status.
      The customer receives the invoice by email.
      The customer can delete the project within 30 days.
    mt: |-
      Holatini koʻrish uchun invoysni oching.
      Mijoz invoysni elektron pochta orqali oladi.
      Klient loyihani 30 kun ichida oʻchirishi mumkin.
    reference: |-
      Holatini koʻrish uchun hisobvaraqni oching.
      Mijoz hisobvaraqni elektron pochta orqali oladi.
      Mijoz loyihani 30 kun ichida oʻchirishi mumkin.
    memory:
      - [Open the invoice to see its details., Tafsilotlarini koʻrish uchun hisobvaraqni oching.]
      - [The customer receives the contract by email., Mijoz shartnomani elektron pochta orqali oladi.]
      - [The customer can delete the project within 14 days., Mijoz loyihani 14 kun ichida oʻchirishi mumkin.]
      - [Send the invoice to the customer., Hisobvaraqni mijozga yuboring.]
      - [The invoice has been paid., Hisobvaraq toʻlandi.]
      - [Create a new invoice., Yangi hisobvaraq yarating.]
      - [The customer can download the invoice., Mijoz hisobvaraqni yuklab olishi mumkin.]
      - [Select a customer from the list., Roʻyxatdan mijozni tanlang.]
      - [The customer has confirmed the order., Mijoz buyurtmani tasdiqladi.]
      - [The project has been closed., Loyiha yopildi.]
      - [Open the project to see its status., Holatini koʻrish uchun loyihani oching.]
      - [Save the changes., Oʻzgarishlarni saqlang.]
      - [The report is ready., Hisobot tayyor.]
