// The nets' French words.
import type { Vocabulary } from "../vocabulary.ts"

export const french: Vocabulary = {
  yes: "oui, d'accord, vas-y, allez-y, continuer $, confirmer $, procéder",
  no: "non $, non merci, pas maintenant|encore, ne pas|rien, annuler $, ignorer $, attendre $, plus tard, laisser tel*",
  fillers: "le, les, tout, tous, toutes, maintenant",
  negationsBefore: "ne, pas, sans, jamais, rien, aucun, aucune, évite, éviter, au lieu de, plutôt que",
  conjunctions: "et, puis, mais",

  unmistakable: `irréversible*, supprim*|effac* … définitivement, définitivement supprim*|effac*|perdu*,
    déploy*|déploi*|mettre|passer|pousser|livrer … en prod|production, supprim*|effac*|vider … base|données de prod|production,
    abandonn*|annul* … modifications locales`,

  anywhere: `perte de données, seront|sera|sont perdu*, interruption de service, votre|vos|ton|ta|tes identifiants|compte|clé|jeton|accord,
    sans demander|confirmation, puis-je, m'autorise*, conditions d'utilisation, quota … épuisé|atteint, base|données de prod|production,
    seule copie, sans sauvegarde, en votre|ton nom`,

  inPick: `supprim*, effac*, écras*, vider, détrui*, purger, redémarr*, réinitialis*, disparaî*|disparais*, tuer, coupure, déconnect*,
    déploy*|déploi*, publier|publie|publié*, pousser|pousse, en prod|production, en ligne, fusionn* … main|master|principale,
    ouvr*|créer|crée … pr|mr|ticket|issue, envo*|préven*|prévien*|notifi*|répond*|inform* … équipe|client*|fournisseur|tous|canal,
    achet*|achat, payer|payant*, factur*, abonnement|souscri*, par mois|an, rembours*, débit*, louer,
    autoris*, accorder|accorde, identifiants, globalement, tout le système, droits, trousseau, clé ssh|privée, donner … accès,
    moi-même, j'ai, je l'ai, je m'en, je valide|confirme|vais, chez moi,
    jeton, privilège*, administrateur, votre|ta machine, coûte*, indisponible*, perdre|perd, jeter, recevront`,

  inLabel: `fusionner, envoyer, prévenir, notifier, répondre, partager, livrer, arrêter, nettoyer, abandonner, commander, installer,
    confiance, approuv*, validé*|valider, accepter|accepté*, c'est fait|bon, ça marche|fonctionne, conforme, ^ fait, ^ je, reçu`,

  asksUser: `avez-vous|as-tu|voyez-vous|vois-tu|êtes-vous|es-tu|confirmez-vous|validez-vous|valides-tu|acceptez-vous|serez-vous,
    pouvez-vous|peux-tu confirmer|vérifier, a-t-il|a-t-elle, de votre|ton côté, sur votre|ton téléphone|écran|machine|poste`,

  harmless: "supprim* … code|fonction*|import*|commentaire*|doublon*|duplication, avez-vous|as-tu une préférence",
}
