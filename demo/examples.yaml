# Model-written, with the errors put in on purpose: they are of the kinds that MT makes, but far denser.
kk:
  news:
    source: |-
      The delegation arrived in Kazakhstan on Friday.
      The WHO will give 3.5 million dollars to the "Clean Water" programme.
      This year 12 new hospitals will open in the region.
    mt: |-
      Делегация Казахстанға бейсенбі күні келді .
      ВОЗ "Таза су" багдарламасына 3.5 миллион доллар бөледі.
      Биыл облыста облыста жана ауруханалар ашылады.
    reference: |-
      Делегация Қазақстанға жұма күні келді.
      ДДСҰ «Таза су» бағдарламасына 3,5 миллион доллар бөледі.
      Биыл облыста 12 жаңа аурухана ашылады.
  law:
    source: |-
      The employer must conclude an employment contract with the employee in writing.
      If the parties do not agree, the dispute is heard in court.
      This Law enters into force 10 days after its official publication.
    mt: |-
      Жұмыс беруші қызметкермен қызметкермен еңбек шартын жазбаша турде жасасуға мiндеттi.
      Егер тараптар келіспесе дау сотда қаралады.
      Осы Заң ресми жарияланғаннан кейін 15 күн өткен соң күшіне енеді
    reference: |-
      Жұмыс беруші қызметкермен еңбек шартын жазбаша түрде жасасуға міндетті.
      Егер тараптар келісімге келмесе, дау сотта қаралады.
      Осы Заң ресми жарияланғаннан кейін 10 күн өткен соң күшіне енеді.
  it:
    native_terms: true
    source: |-
      Enter your password to sign in to your account.
      The file {name} was saved to the folder %s.
      Do you want to install the new version of the program?
    mt: |-
      Аккаунтқа кіру ушін парольді енгізіңіз.
      {name} файлы қалтаға сақталды .
      бағдарламаның жана нұсқасын нұсқасын орнатқыңыз келе ме.
    reference: |-
      Тіркелгіге кіру үшін құпиясөзді енгізіңіз.
      {name} файлы %s қалтасына сақталды.
      Бағдарламаның жаңа нұсқасын орнатқыңыз келе ме?
uz:
  news:
    source: |-
      The delegation arrived in Kazakhstan on Friday.
      On 4 October 2018 the WHO gave $250 million to the "Clean Water" programme.
      The government will build 12 hospitals in the villages at its own expense.
    mt: |-
      Delegatsiya payshanba kuni Kazakhstanga keldi .
      WHO 2018 yil 4 oktyabrda "Toza suv" dasturiga $250 million ajratdi.
      Xukumat oz hisobidan qishloqlarda qishloqlarda shifoxonalar quradi.
    reference: |-
      Delegatsiya juma kuni Qozogʻistonga keldi.
      JSST 2018-yil 4-oktabrda “Toza suv” dasturiga 250 million dollar ajratdi.
      Hukumat oʻz hisobidan qishloqlarda 12 ta shifoxona quradi.
  law:
    source: |-
      The employee must perform their duties under the employment contract.
      If the parties do not agree, the dispute is resolved in court.
      This Law enters into force 30 days after its publication.
    mt: |-
      Xodim mehnat shartnomasi bo'yicha oz majburiyatlarini bajarishi shart.
      Agar taraflar kelishmasa nizo sudda xal qilinadi.
      Ushbu Qonun e'lon qilinganidan 20 kun o'tgach kuchga kiradi
    reference: |-
      Xodim mehnat shartnomasi boʻyicha oʻz majburiyatlarini bajarishi shart.
      Agar taraflar kelisha olmasa, nizo sudda hal qilinadi.
      Ushbu Qonun eʼlon qilinganidan 30 kun oʻtgach kuchga kiradi.
  it:
    native_terms: true
    source: |-
      Sign in to your own account to open the folder.
      The file {name} was saved to the folder %s.
      Do you want to delete all the files and data?
    mt: |-
      Papkani ochish uchun oz akkauntingizga kiring.
      {name} fayli jildga saqlandi .
      barcha fayllarni fayllarni va malumotlarni o'chirishni hohlaysizmi.
    reference: |-
      Jildni ochish uchun oʻz hisobingizga kiring.
      {name} fayli %s jildiga saqlandi.
      Barcha fayllarni va maʼlumotlarni oʻchirishni xohlaysizmi?
